interface Dispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

/** Where Node keeps its connections, and any proxy. Importing `undici` for it would keep this file off Workers. */
const NODE_DISPATCHER = Symbol.for("undici.globalDispatcher.1");

const dispatcher: Dispatcher = {
  dispatch: (options, handler) =>
    (Reflect.get(globalThis, NODE_DISPATCHER) as Dispatcher).dispatch(
      { ...options, headersTimeout: 0, bodyTimeout: 0 },
      handler,
    ),
};

/**
 * A `fetch` that waits until its signal aborts. Node's own gives up after 300 s of silence, and a model on a slow
 * processor can take longer than that to read its prompt. Workers ignore the option.
 */
export const patientFetch: typeof fetch = (input, init) =>
  fetch(input, { ...init, dispatcher } as unknown as RequestInit);
