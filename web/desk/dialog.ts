import { messageOf } from "../shared/api.ts";
import { button, type Child, html } from "../shared/dom.ts";
import { form, type Question } from "../shared/form.ts";
import { notice } from "../shared/parts.ts";

export { form };

function open(title: string, body: HTMLElement): HTMLDialogElement {
  const dialog = html("dialog", { class: "card", "aria-label": title }, body);
  body.prepend(html("h2", {}, title));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function ask(question: Question): void {
  const close = (): void => dialog.close();
  const submit = (): Promise<void> => question.submit().then(close);
  const dialog = open(
    question.title,
    form({ ...question, submit }, button({ class: "button quiet" }, close, "Cancel")),
  );
}

export function tell(title: string, ...content: Child[]): HTMLDialogElement {
  const done = button({ class: "button primary" }, () => dialog.close(), "Close");
  const dialog = open(
    title,
    html("div", { class: "stack" }, ...content, html("div", { class: "row" }, done)),
  );
  return dialog;
}

export function tellCode(name: string, code: string): void {
  tell(
    `Code for ${name}`,
    html("p", { class: "code" }, code),
    html("p", {}, "Pass it on now. It is not stored, so it cannot be shown again."),
  );
}

/** A button for work that takes no form. */
export function actionButton(
  label: string,
  work: () => unknown,
  style: string = "button",
): HTMLButtonElement {
  let busy = false;
  async function run(): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      tell("That did not work", notice("bad", "warning", messageOf(error)));
    }
    busy = false;
  }
  return button({ class: style }, run, label);
}
