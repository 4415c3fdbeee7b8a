// Migrations that have already run are written in these, so none may change what it makes.
import type { ColumnDefinitionBuilder, CreateIndexBuilder, CreateTableBuilder, SchemaModule } from "kysely";

export const TIME = "double precision";

export type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Column = (column) => column.notNull();
export const key: Column = (column) => column.primaryKey();

export function partOf(parent: string): Column {
  return (column) => column.notNull().references(parent).onDelete("cascade");
}

interface Builders {
  table(name: string): CreateTableBuilder<string>;
  index(name: string, on: string, columns: string[]): CreateIndexBuilder<string>;
}

/** What they build may be there already, as a migration that was cut short runs again. */
export function buildersOf(schema: SchemaModule): Builders {
  return {
    table: (name) => schema.createTable(name).ifNotExists(),
    index: (name, on, columns) => schema.createIndex(name).ifNotExists().on(on).columns(columns),
  };
}
