/** Crude on purpose: it only has to make "charged" and "charges" meet. */
export function stem(word: string): string {
  return word.length > 4 ? word.replace(/(ing|ed|es|ly|(?<!s)s|e)$/, "") : word.replace(/(?<=...)[se]$/, "");
}
