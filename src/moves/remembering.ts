/** Keeps the answers for the `count` texts that were asked about most recently. A failure is not kept. */
export function remembering<Answer>(work: (text: string) => Answer, count: number): (text: string) => Answer {
  const recent = new Map<string, Answer>();
  return (text) => {
    if (!recent.has(text)) {
      const fresh = work(text);
      if (fresh instanceof Promise) fresh.catch(() => recent.delete(text));
      recent.set(text, fresh);
    }
    const answer = recent.get(text) as Answer;
    recent.delete(text);
    recent.set(text, answer);
    if (recent.size > count) recent.delete(recent.keys().next().value as string);
    return answer;
  };
}
