use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{PATIENCE, Player, Value, Visitor, eventually, text};

/// A server in a folder of its own. It is killed when dropped.
pub struct Server {
    child: Child,
    command: Command,
    /// Shared with its visitors, who so follow it to a new port when it restarts.
    port: Arc<AtomicU16>,
    home: TempDir,
}

pub fn kingme() -> Command {
    Command::new(env!("CARGO_BIN_EXE_kingme"))
}

/// What a command says that must fail with status 1, and print no result.
#[track_caller]
pub fn refusal(command: Command) -> String {
    let run = assert_cmd::Command::from_std(command).timeout(PATIENCE).assert().code(1).stdout("");
    String::from_utf8_lossy(&run.get_output().stderr).into()
}

impl Server {
    pub fn start() -> Server {
        Server::with("")
    }

    /// With further arguments, separated by spaces.
    pub fn with(args: &str) -> Server {
        Server::through(kingme(), args)
    }

    /// Through a program that runs `kingme` with the arguments that it is given.
    pub fn through(mut command: Command, args: &str) -> Server {
        Server::of(|home| {
            command.args(["serve", "--no-open", "--exit-with-stdin", "--listen", "127.0.0.1:0"]);
            command.arg("--data-dir").arg(home.join("data")).args(args.split_whitespace());
            command
        })
    }

    /// By any command, made for a new folder.
    pub fn of(command: impl FnOnce(&Path) -> Command) -> Server {
        let home = tempfile::tempdir().unwrap();
        let mut command = command(home.path());
        let child = spawn(&mut command, home.path());
        let mut server = Server { child, command, port: Arc::default(), home };
        server.await_greeting();
        server
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        eventually(|| self.child.try_wait().unwrap())
    }

    /// Kills it if it is running, and starts it again on the same folder.
    pub fn restart(&mut self) {
        self.kill();
        self.child = spawn(&mut self.command, self.home.path());
        self.await_greeting();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn port(&self) -> u16 {
        self.port.load(Ordering::Relaxed)
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port())
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn data_dir(&self) -> PathBuf {
        self.home().join("data")
    }

    pub fn database(&self) -> PathBuf {
        self.data_dir().join("kingme.db")
    }

    /// Its standard output and standard error since it last started.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.home().join("log")).unwrap()).into()
    }

    /// A visitor with no token.
    pub fn stranger(&self) -> Visitor {
        Visitor::new(self.port.clone())
    }

    pub fn visitor(&self) -> Visitor {
        let answer = self.stranger().post("/api/visitors", &Value::Null).ok();
        self.stranger().with_token(text(&answer["token"]))
    }

    /// A new game's creator, and the friend who has joined it.
    pub fn pair(&self, settings: &Value) -> [Player; 2] {
        let host = self.visitor().create(settings);
        let friend = self.visitor().at(&host.id);
        friend.sit().ok();
        [host, friend]
    }

    fn await_greeting(&mut self) {
        let port = eventually(|| {
            assert!(self.child.try_wait().unwrap().is_none(), "no server: {}", self.log());
            let log = self.log();
            let (_, rest) = log.split_once("kingme is at http://127.0.0.1:")?;
            rest.split_once('/').filter(|_| rest.contains("Ctrl-C"))?.0.parse().ok()
        });
        self.port.store(port, Ordering::Relaxed);
    }
}

fn spawn(command: &mut Command, home: &Path) -> Child {
    let log = File::create(home.join("log")).unwrap();
    command.stdin(Stdio::piped()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{log}");
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}
