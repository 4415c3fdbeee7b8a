import type { LobbyReply } from "../../src/server/table/wire.ts";
import type { CharacterView, Gauge, TableView } from "../../src/table/view/view-types.ts";
import { type Child, html } from "../shared/dom.ts";
import { type Tone, tag } from "../shared/parts.ts";

type ArmourChoice = (characterId: string, marks: boolean) => void;

/** The sheets of this player's own characters, which come first and can be changed. */
export interface OwnSheets {
  ids: readonly string[];
  chooseArmour: ArmourChoice;
}

function gauge(label: string, { value, max }: Gauge, tone: Tone): HTMLElement {
  const pips = Array.from({ length: max }, (_, index) => html("i", { class: index < value && "full" }));
  return html(
    "div",
    { class: `gauge ${tone}` },
    html("span", {}, label),
    html("span", { class: "pips", role: "img", "aria-label": `${value} of ${max}` }, ...pips),
  );
}

function fold(id: string, summary: string, ...children: Child[]): HTMLElement {
  return html(
    "details",
    { id },
    html("summary", {}, summary),
    html("div", { class: "stack small" }, ...children),
  );
}

function entry(name: string, text: string): HTMLElement {
  return html("p", {}, html("strong", {}, `${name} `), text);
}

function armourSwitch({ id, marksArmour }: CharacterView, choose: ArmourChoice): HTMLElement {
  const box = html("input", { id: `armour-${id}`, type: "checkbox", checked: marksArmour });
  box.addEventListener("change", () => choose(id, box.checked));
  return html("label", { class: "row" }, box, "Mark armour when hit");
}

function sheet(character: CharacterView, choose?: ArmourChoice): HTMLElement {
  const traits = character.traits.map(({ name, bonus }) => html("li", {}, html("b", {}, bonus), name));
  return html(
    "section",
    { class: "card stack" },
    html(
      "div",
      { class: "row" },
      html("h2", {}, character.name),
      choose && tag("good", "You"),
      ...character.conditions.map((text) => tag("caution", text)),
    ),
    gauge("HP", character.hp, "plain"),
    gauge("Armour", character.armour, "plain"),
    gauge("Stress", character.stress, "caution"),
    gauge("Hope", character.hope, "good"),
    fold(
      `sheet-${character.id}`,
      "Traits, abilities and gear",
      html("p", { class: "muted" }, character.concept),
      html("ul", { class: "traits" }, ...traits),
      entry("Experiences (1 Hope each).", character.experiences.join(", ")),
      ...character.abilities.map(({ name, cost, text }) => entry(`${name} (${cost}).`, text)),
      entry("Weapons.", character.weapons.join(", ")),
      entry("Defence.", character.defence),
      entry("Gear.", character.gear.join(", ")),
      choose && armourSwitch(character, choose),
    ),
  );
}

export function boardOf(view: TableView, rules: LobbyReply["rules"], own?: OwnSheets): HTMLElement[] {
  const threats = html(
    "section",
    { class: "card stack night" },
    html(
      "div",
      { class: "row" },
      html("h2", {}, "Game master"),
      html("span", { class: "eyebrow" }, `Act ${view.act}`),
    ),
    gauge("Fear", view.fear, "bad"),
    view.countdowns.length > 0 && html("h3", { class: "eyebrow" }, "Countdowns"),
    ...view.countdowns.map(({ name, left, tone }) =>
      gauge(name, left, tone === "progress" ? "good" : "caution"),
    ),
    view.adversaries.length > 0 && html("h3", { class: "eyebrow" }, "Adversaries"),
    ...view.adversaries.map(({ name, hp }) => gauge(hp.value > 0 ? name : `${name} (down)`, hp, "plain")),
  );
  const rulebook = fold("rules", "The rules", ...rules.map(({ title, text }) => entry(`${title}.`, text)));
  const mine = view.characters.filter(({ id }) => own?.ids.includes(id));
  const others = view.characters.filter((character) => !mine.includes(character));
  return [
    threats,
    ...mine.map((character) => sheet(character, own?.chooseArmour)),
    ...others.map((character) => sheet(character)),
    rulebook,
  ];
}
