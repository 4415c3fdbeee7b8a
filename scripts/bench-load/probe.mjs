// Loaded into the server that is being measured, which runs unchanged. It answers each message with its own usage.
function spent() {
  const { user, system } = process.cpuUsage();
  return { cpuMs: (user + system) / 1000, loopMs: performance.eventLoopUtilization().active };
}

process.on("message", () => {
  const { cpuMs, loopMs } = spent();
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  process.send({ cpuMsBeforeCollecting: cpuMs, loopMsBeforeCollecting: loopMs, ...spent(), heapUsed, rss });
});
process.channel.unref();
