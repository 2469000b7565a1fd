import { ArrayType, defineEntity, type InferEntity, type Opt } from '@mikro-orm/postgresql';

/** MikroORM leaves most items unquoted, so PostgreSQL trims them and reads the word "null" as none. */
class QuotedArray extends ArrayType {
  override convertToDatabaseValue(items: string[] | null): string | null {
    const quoted = items?.map((item) => `"${String(item).replaceAll(/["\\]/g, '\\$&')}"`);
    return quoted ? `{${quoted.join()}}` : null;
  }
}

const { properties } = defineEntity;

export const column = {
  ...properties,
  array: (): ReturnType<typeof properties.array<string>> => properties.type(new QuotedArray()),
};

/** What `insert` returns and a resource loads. */
export type Row<Table> = Plain<InferEntity<Table>>;
export type Plain<Entity> = { [Key in keyof Entity & string]: Value<Entity[Key]> };

/** Without the marks that let a column be left out of an insert. */
type Value<Column> = Column extends Opt<infer Bare> ? Bare : Exclude<Column, undefined>;

export const identified = { id: column.uuid().primary().defaultRaw('platform.uuid7()') };

export const created = { ...identified, createdAt: column.datetime().defaultRaw('now()') };

/** For a table whose migration calls `platform.count_versions`. */
export const versioned = {
  ...created,
  version: column.integer().default(1),
  updatedAt: column.datetime().defaultRaw('now()'),
};
