import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openPlainSession } from "./runtime.ts";
import type { ThreadReply } from "./session-thread.ts";

const port = parentPort as MessagePort;
const model = await openPlainSession(workerData);

for await (const [inputs] of on(port, "message")) {
  const reply: ThreadReply = await model.run(inputs).then(
    (outputs) => ({ outputs }),
    (error: Error) => ({ error: error.message }),
  );
  port.postMessage(reply);
}
