/** A statement, or part of one. Its values travel as parameters and never become its text. */
export class Sql {
  readonly text: string;
  readonly values: unknown[];

  constructor(text: string, values: unknown[] = []) {
    this.text = text;
    this.values = values;
  }
}

export function sql(strings: TemplateStringsArray, ...parts: unknown[]): Sql {
  const values: unknown[] = [];
  const pieces = strings.map((literal, index) => {
    // The driver reads a bare question mark as a parameter.
    const text = literal.replaceAll('?', '\\?');
    if (index === parts.length) return text;

    const part = parts[index];
    if (part instanceof Sql) {
      values.push(...part.values);
      return text + part.text;
    }
    values.push(part ?? null);
    return `${text}?`;
  });
  return new Sql(pieces.join(''), values);
}

/** A table or column that the code names, never one that a caller does. */
export function identifier(name: string): Sql {
  if (!/^[a-z_][a-z0-9_.]*$/.test(name)) throw new Error(`"${name}" is not an identifier`);
  return new Sql(name);
}

export function joinSql(parts: Sql[], separator = ', '): Sql {
  return new Sql(
    parts.map(({ text }) => text).join(separator),
    parts.flatMap(({ values }) => values),
  );
}

/** Anything but `Sql` is skipped, so that a filter reads `filter.x != null && sql…`. */
export type Condition = Sql | false | null | undefined | '';

export function allOf(...conditions: Condition[]): Sql {
  const present = conditions.filter((condition) => condition instanceof Sql);
  return present.length > 0 ? sql`((${joinSql(present, ') and (')}))` : sql`true`;
}

export function anyOf(...conditions: Condition[]): Sql {
  const present = conditions.filter((condition) => condition instanceof Sql);
  return present.length > 0 ? sql`((${joinSql(present, ') or (')}))` : sql`false`;
}

/**
 * For a condition that is asked of few rows. Left to itself, the planner may list every row that
 * meets it, to look those few up in the list.
 */
export function rowByRow(condition: Sql): Sql {
  return sql`(select ${condition})`;
}

/** Whether a column holds the text, whatever the case and accents. */
export function contains(column: Sql, text: string): Sql {
  return sql`strpos(platform.fold(${column}), platform.fold(${text.trim()})) > 0`;
}

export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}
