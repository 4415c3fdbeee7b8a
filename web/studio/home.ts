import type { DraftRow, ImportedDraft, StudioHome, Written } from "../../src/server/studio/wire.ts";
import { get, post, upload } from "../desk/client.ts";
import { tell } from "../desk/dialog.ts";
import type { View, Visit } from "../desk/view.ts";
import { timeOf } from "../records/layout.ts";
import { html } from "../shared/dom.ts";
import { tab } from "../shared/storage.ts";
import { h, type Markup, markup, mounted } from "../shared/view.ts";
import { openDraft, startDraft, Versions } from "./versions.ts";
import { PATIENT, useWork } from "./work.ts";

/** With a draft's id: what was taken out of it when a model wrote it. */
export const NOTES_KEY = "parley.drafted.";

interface StartProps {
  title: string;
  action: string;
  waiting?: string;
  content: Markup;
  submit(form: FormData): Promise<void>;
}

function Start({ title, action, waiting, content, submit }: StartProps): Markup {
  const work = useWork();
  function onSubmit(event: Event): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void work.run(() => submit(form));
  }
  return markup`<form class="card stack" onSubmit=${onSubmit}>
    <h3>${title}</h3>
    ${content}
    <div><button class="button" aria-disabled=${work.busy}>${action}</button></div>
    <div role="status" class="small muted">${work.busy && waiting}</div>
    ${work.problem}
  </form>`;
}

async function fromParagraph(form: FormData): Promise<void> {
  const draft = await post<DraftRow & Pick<Written, "notes">>(
    "/studio/paragraphs",
    { text: form.get("text") },
    PATIENT,
  );
  tab.set(NOTES_KEY + draft.id, JSON.stringify(draft.notes));
  openDraft(draft);
}

async function fromFiles(form: FormData): Promise<void> {
  const draft = await upload<ImportedDraft>("/studio/drafts/import", form);
  if (draft.warnings.length === 0) return openDraft(draft);
  const warnings = draft.warnings.map((warning) => html("p", {}, warning));
  tell("Some text was cut short", ...warnings).addEventListener("close", () => openDraft(draft));
}

function Home({ drafts, versions, shipped, writer }: StudioHome): Markup {
  return markup`<div class="stack studio-home">
    <div class="stack"><h1>Studio</h1><p class="muted">Write the call that your people dread, play it, and publish it.</p></div>
    <section class="stack">
      <h2>Start a story</h2>
      <div class="columns starts">
        ${h(Start, {
          title: "From a blank form",
          action: "Start blank",
          content: markup`<p class="small muted">A few worries and one hidden fact make a story that plays.</p>`,
          submit: () => startDraft({ from: "blank" }),
        })}
        ${h(Start, {
          title: "From a shipped story",
          action: "Make a copy",
          content: markup`<select class="field" name="id" aria-label="Story to copy">
            ${shipped.map(({ id, title }) => markup`<option value=${id}>${title}</option>`)}
          </select>`,
          submit: (form) => startDraft({ from: "shipped", id: form.get("id") }),
        })}
        ${h(Start, {
          title: "From a file",
          action: "Import",
          content: markup`<label class="stack small"><span class="muted">A story's YAML file, with its depth file if it has one</span>
            <input type="file" name="file" accept=".yaml,.yml" multiple required />
          </label>`,
          submit: fromFiles,
        })}
      </div>
      ${
        writer
          ? h(Start, {
              title: "From a paragraph",
              action: "Draft it",
              waiting: "Writing and checking the draft. This can take a few minutes.",
              content: markup`<label class="stack small"><span class="muted">Who rings, what do they want, and what lies beneath it? This goes to the language model, so name no real person.</span>
                <textarea class="field" name="text" rows="4" maxlength="6000" required />
              </label>`,
              submit: fromParagraph,
            })
          : markup`<p class="small muted">With a language model set up, a story can also be drafted from a paragraph.</p>`
      }
    </section>
    <section class="stack">
      <h2>Drafts</h2>
      ${drafts.length === 0 && markup`<p class="muted">None yet.</p>`}
      <ul class="drafts">
        ${drafts.map(
          ({ id, title, savedBy, savedAt }) => markup`<li class="item">
            <a href=${`#/studio/${id}`}>${title}</a><p class="small muted">${savedBy}, ${timeOf(savedAt)}</p>
          </li>`,
        )}
      </ul>
    </section>
    ${versions.length > 0 && markup`<section class="stack"><h2>Published</h2>${h(Versions, { versions })}</section>`}
  </div>`;
}

export async function studioView({ signal }: Visit): Promise<View> {
  return { title: "Studio", content: [mounted(h(Home, await get<StudioHome>("/studio")), signal)] };
}
