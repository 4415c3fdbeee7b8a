import { type Context, Hono } from "hono";
import { z } from "zod";
import { InputError } from "../../base/input-error.ts";
import type { LanguageModel } from "../../models/port.ts";
import { digest } from "../../store/digest.ts";
import { Game } from "../../table/game/game.ts";
import { playerActionSchema } from "../../table/game/player-actions.ts";
import { playerView } from "../../table/view/player-view.ts";
import { bearerOf } from "../credentials.ts";
import { bodyOf, Refusal } from "../refusal.ts";
import type { Client } from "../shares.ts";
import type { TableContent } from "./content.ts";
import { type GameServices, ServedGames, type Visit } from "./served-games.ts";
import type { DemoReply, LobbyReply, NewGameReply } from "./wire.ts";

/** Who passed the gate. */
interface Guest {
  traineeId: string | undefined;
  client: Client;
}

export interface TableOptions extends GameServices {
  /** Throws a `Refusal` unless the access code is right. */
  admit(c: Context, code: string): Promise<Guest>;
}

type Admitted = { Variables: { guest: Guest } };

const characters = z.array(z.string().max(80)).min(1).max(6);
const gated = z.object({ code: z.string() });
const visitSchema = z.object({
  player: z.string().min(16).max(200).optional(),
  feedFrom: z.int().min(0).default(0),
});
const newGameSchema = z.object({ party: characters.optional() });
const actionsSchema = z.object({ actions: z.array(playerActionSchema).min(1).max(12) });
const seatsSchema = z.object({ change: z.enum(["take", "leave", "ask", "keep"]), characters });
const turnSchema = z.object({ wait: z.boolean().default(true) });

async function visitOf(c: Context): Promise<Visit> {
  const { player, feedFrom } = await bodyOf(c, visitSchema);
  const id = await digest(bearerOf(c));
  // With the game's id in it, the store cannot show that two games have a player in common.
  return { id, player: player && (await digest(`${id} ${player}`)), feedFrom };
}

/** Every request is a POST that carries the access code; those under /game carry the game's token too. */
export function tableRoutes(options: TableOptions): Hono<Admitted> {
  const { campaign, library, model, saves } = options;
  const app = new Hono<Admitted>();
  const games = new ServedGames(options);

  function gameMaster(): LanguageModel {
    if (model) return model;
    throw new Refusal(
      503,
      "no_model",
      "The table needs a model. Start the server with --model or PARLEY_MODEL.",
    );
  }

  app.post("*", async (c, next) => {
    c.set("guest", await options.admit(c, (await bodyOf(c, gated)).code));
    await next();
  });

  app.post("/lobby", (c) => {
    const { title, pitch, characters } = playerView(Game.start(campaign, library));
    return c.json<LobbyReply>({
      title,
      pitch,
      characters,
      rules: library.rulebook.pages,
      model: model?.spec ?? null,
    });
  });

  app.post("/demo", async (c) => c.json<DemoReply>({ view: await options.demo(), thinking: false }));

  app.post("/games", async (c) => {
    gameMaster();
    const game = startGame(options, (await bodyOf(c, newGameSchema)).party);
    const token = crypto.randomUUID();
    const id = await digest(token);
    await saves.create(id, game.save(), c.var.guest.traineeId);
    return c.json<NewGameReply>({ token, ...(await games.read({ id, player: undefined, feedFrom: 0 })) });
  });

  app.post("/game", async (c) => c.json(await games.read(await visitOf(c))));

  app.post("/game/seats", async (c) => {
    const { change, characters } = await bodyOf(c, seatsSchema);
    const visit = await visitOf(c);
    if (!visit.player)
      throw new Refusal(400, "bad_request", "A seat needs `player`: a secret of 16 characters or more.");
    return c.json(await games.seat(visit, visit.player, change, characters));
  });

  app.post("/game/actions", async (c) => {
    const { actions } = await bodyOf(c, actionsSchema);
    return c.json(await games.act(await visitOf(c), actions));
  });

  app.post("/game/turn", async (c) => {
    const { wait } = await bodyOf(c, turnSchema);
    const visit = await visitOf(c);
    const { ended } = await games.startTurn(visit.id, gameMaster(), c.var.guest.client);
    if (wait) await ended;
    return c.json(await games.read(visit));
  });

  app.post("/game/stop", async (c) => {
    games.stop((await visitOf(c)).id);
    return c.json({});
  });

  app.post("/game/delete", async (c) => {
    const { id } = await visitOf(c);
    await saves.erase(id);
    games.stop(id);
    return c.json({});
  });
  return app;
}

function startGame({ campaign, library }: TableContent, party: string[] | undefined): Game {
  try {
    return Game.start(campaign, library, { party });
  } catch (error) {
    throw error instanceof InputError ? new Refusal(400, "bad_request", error.message) : error;
  }
}
