import type { Database } from "./tables.ts";

/** Saved tabletop games, each under the digest of its token. */
export class TableSaves {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async load(id: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("table_saves")
      .select("body")
      .where("id", "=", id)
      .executeTakeFirst();
    return row?.body;
  }

  /** It cannot bring back a game that was deleted while a turn was under way. */
  async update(id: string, body: string): Promise<void> {
    await this.#db.updateTable("table_saves").set({ body }).where("id", "=", id).execute();
  }

  async status(id: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("table_status")
      .select("body")
      .where("save_id", "=", id)
      .executeTakeFirst();
    return row?.body;
  }

  /** It does nothing for a game that has been deleted. */
  async setStatus(id: string, body: string): Promise<void> {
    await this.#db
      .insertInto("table_status")
      .columns(["save_id", "body"])
      .expression((eb) =>
        eb
          .selectFrom("table_saves")
          .select(["id", eb.val(body).as("body")])
          .where("id", "=", id),
      )
      .onConflict((conflict) => conflict.column("save_id").doUpdateSet({ body }))
      .execute();
  }

  async erase(id: string): Promise<void> {
    await this.#db.deleteFrom("table_saves").where("id", "=", id).execute();
  }

  async eraseAll(): Promise<void> {
    await this.#db.deleteFrom("table_saves").execute();
  }

  async ids(): Promise<string[]> {
    return (await this.#db.selectFrom("table_saves").select("id").execute()).map(({ id }) => id);
  }

  async count(): Promise<number> {
    const { games } = await this.#db
      .selectFrom("table_saves")
      .select(({ fn }) => fn.countAll().as("games"))
      .executeTakeFirstOrThrow();
    return Number(games);
  }

  /** A game with an owner is erased with that trainee. */
  async create(id: string, body: string, owner: string | undefined): Promise<void> {
    await this.#db.insertInto("table_saves").values({ id, body }).execute();
    if (owner) await this.#db.insertInto("table_owners").values({ save_id: id, trainee_id: owner }).execute();
  }
}
