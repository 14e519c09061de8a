import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../crates/pages/web/js/connection.js";

const STATE = { type: "state" };
const RESIGN = { type: "command", version: 0, action: "resign" };

/** A connection whose sockets and clock the test works by hand. */
function rig(t, stored = []) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const sockets = [];
  const outbox = { get: () => stored, set: (commands) => stored.splice(0, stored.length, ...commands) };
  const dial = () => {
    const socket = { sent: [], close() {}, send: (text) => socket.sent.push(JSON.parse(text)) };
    sockets.push(socket);
    return socket;
  };
  const connection = new Connection({ dial, outbox, onState() {}, onRefusal() {}, onChange() {} });
  const hear = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  return { connection, sockets, stored, hear, wait: (ms) => t.mock.timers.tick(ms) };
}

test("a command that got no answer is sent again with its id, until it is acknowledged", async (t) => {
  const { connection, sockets, stored, hear, wait } = rig(t);
  hear(STATE);
  const answer = connection.send(RESIGN);
  sockets[0].onclose();
  assert.equal(connection.link, "lost");
  wait(250);
  hear(STATE);
  assert.deepEqual([sockets[1].sent, stored], [sockets[0].sent, sockets[0].sent]);
  hear({ type: "done", id: stored[0].id });
  assert.deepEqual([await answer, stored, connection.link], [undefined, [], "live"]);
});

test("a command from before a reload is sent once the state has come", (t) => {
  const { sockets, hear } = rig(t, [{ ...RESIGN, id: "old" }]);
  assert.deepEqual(sockets[0].sent, []);
  hear(STATE);
  assert.deepEqual(sockets[0].sent, [{ ...RESIGN, id: "old" }]);
});

test("a refused command is not sent again", async (t) => {
  const { connection, stored, hear } = rig(t);
  hear(STATE);
  const answer = connection.send(RESIGN);
  hear({ type: "refused", id: stored[0].id, problem: { code: "stale" } });
  assert.deepEqual([await answer, stored], [{ code: "stale" }, []]);
});

test("a socket that has died in silence is noticed by a ping, and replaced", (t) => {
  const { connection, sockets, hear, wait } = rig(t);
  hear(STATE);
  wait(10_000);
  assert.deepEqual(sockets[0].sent, [{ type: "ping" }]);
  wait(6000);
  assert.equal(connection.link, "lost");
  wait(250);
  assert.equal(sockets.length, 2);
});

test("retries slow down, but waking up dials at once", (t) => {
  const { connection, sockets, wait } = rig(t);
  for (let failures = 0; failures < 8; failures++) {
    sockets.at(-1).onclose();
    wait(4000);
  }
  sockets.at(-1).onclose();
  wait(1999);
  assert.equal(sockets.length, 9);
  connection.check();
  assert.equal(sockets.length, 10);
});

test("a game that is gone is not dialled again", (t) => {
  const { connection, sockets, hear, wait } = rig(t);
  hear({ type: "refused", id: null, problem: { code: "not_found" } });
  wait(60_000);
  connection.check();
  assert.deepEqual([connection.link, sockets.length], ["gone", 1]);
});

test("a command that the server cannot read leaves the outbox, but one that met a full server stays", (t) => {
  const { connection, stored, hear } = rig(t);
  hear(STATE);
  connection.send(RESIGN);
  hear({ type: "refused", id: null, problem: { code: "too_many" } });
  assert.equal(stored.length, 1);
  hear({ type: "refused", id: null, problem: { code: "bad_request" } });
  assert.deepEqual(stored, []);
});

test("a link that is lost only for a moment is not told of, and waking up starts that moment anew", (t) => {
  const { connection, sockets, hear, wait } = rig(t);
  hear(STATE);
  sockets[0].onclose();
  wait(1000);
  assert.equal(connection.isCutOff, false);
  sockets[1].onclose();
  wait(500);
  assert.equal(connection.isCutOff, true);
  connection.check();
  assert.equal(connection.isCutOff, false);
  hear(STATE);
  wait(2000);
  assert.equal(connection.isCutOff, false);
});

test("the reason for which a socket is turned away stands until one gets through", (t) => {
  const { connection, sockets, hear, wait } = rig(t);
  hear({ type: "refused", id: null, problem: { code: "storage", message: "The storage is broken" } });
  sockets[0].onclose();
  wait(250);
  assert.deepEqual([sockets.length, connection.refusal], [2, "The storage is broken"]);
  hear(STATE);
  assert.equal(connection.refusal, undefined);
});
