use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::Fault;
use crate::message::Message;

/// How long an engine has to obey `quit`.
const FAREWELL: Duration = Duration::from_millis(200);
/// An engine that talks faster than it is heard is made to wait.
const LINES_IN_HAND: usize = 64;
/// How often a wait looks at the stop flag.
const GLANCE: Duration = Duration::from_millis(20);
/// A longer gap between two looks means that this process was suspended, which is not the engine's
/// doing, so no more of it counts.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// A running engine. Each pipe has a thread, so that nothing the engine does can block the caller.
/// Dropping it ends the engine and, on Unix, whatever the engine started.
#[derive(Debug)]
pub(crate) struct Process {
    child: Child,
    input: Sender<Message>,
    output: Receiver<Message>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Process> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, unsent) = mpsc::channel::<Message>();
        let (heard, output) = mpsc::sync_channel(LINES_IN_HAND);
        // Made before anything else can fail, so that the child is always ended.
        let process = Process { child, input, output };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || {
            unsent.iter().try_for_each(|message| stdin.write_all(format!("{message}\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Ok(Some(message)) = Message::read(&mut stdout)
                && heard.send(message).is_ok()
            {}
        })?;
        Ok(process)
    }

    pub fn send(&self, message: Message) {
        // An engine that no longer reads is found out when its answer does not come.
        let _ = self.input.send(message);
    }

    pub fn receive(&self, wait: &mut Wait) -> Result<Message, Fault> {
        loop {
            match self.output.recv_timeout(wait.next_spell()?) {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Dead),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// The next line with this command. Other lines are passed over, and buy no time.
    pub fn expect(&self, command: &str, wait: &mut Wait) -> Result<Message, Fault> {
        loop {
            let message = self.receive(wait)?;
            if message.command == command {
                return Ok(message);
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(Message::new("quit"));
        let never = AtomicBool::new(false);
        let wait = &mut Wait::new(FAREWELL, &never);
        while self.receive(wait).is_ok() {}
        // The child has not been waited for, so its number cannot yet be another's.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        // These fail only for a child that has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A wait that may last so long, and that a flag can end sooner.
pub(crate) struct Wait<'a> {
    looked: Instant,
    left: Duration,
    stop: &'a AtomicBool,
}

impl Wait<'_> {
    pub fn new(patience: Duration, stop: &AtomicBool) -> Wait<'_> {
        Wait { looked: Instant::now(), left: patience, stop }
    }

    /// How long to block before asking again, unless the wait is over.
    pub fn next_spell(&mut self) -> Result<Duration, Fault> {
        self.spell_at(Instant::now())
    }

    fn spell_at(&mut self, now: Instant) -> Result<Duration, Fault> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(Fault::Stopped);
        }
        let gap = now - std::mem::replace(&mut self.looked, now);
        self.left = self.left.checked_sub(gap.min(LONGEST_GAP)).ok_or(Fault::Late)?;
        Ok(self.left.min(GLANCE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_costs_little_and_waiting_costs_all() {
        let never = AtomicBool::new(false);
        let mut wait = Wait::new(Duration::from_millis(1010), &never);
        let resumed = wait.looked + Duration::from_secs(3600);
        let spells = (0..).map_while(|n| wait.spell_at(resumed + GLANCE * n).ok());
        assert_eq!(spells.sum::<Duration>(), Duration::from_millis(910));
    }
}
