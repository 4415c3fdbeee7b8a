import { on } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { openPlainSession } from "./runtime.ts";
import type { ThreadReply } from "./session-thread.ts";

const port = parentPort as MessagePort;
const messages = on(port, "message");
// The first message is the model. Nothing keeps hold of it once it is open.
const model = await messages.next().then(({ value: [source] }) => openPlainSession(source));

for await (const [inputs] of messages) {
  const reply: ThreadReply = await model.run(inputs).then(
    (outputs) => ({ outputs }),
    (error: Error) => ({ error: error.message }),
  );
  port.postMessage(reply);
}
