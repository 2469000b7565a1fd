// A query's answer is a tree, and an analyst wants a table. Each selected leaf is a column. There is
// a row for each item of the root field, of its `nodes`, and of a list under the alias `rows`.
import { type FieldNode, Kind, type SelectionSetNode } from 'graphql';
import type { NamedOperation } from './named-operations.ts';

export interface Table {
  rootField: string;
  isPaged: boolean;
  /** Paths begin below the root field. */
  columns: { name: string; path: string[] }[];
  rowPath: string[];
}

export interface Row {
  /** By column. A withheld one is absent. */
  cells: Record<string, unknown>;
  withheld: string[];
}

const ROW_KEYS = new Set(['nodes', 'rows']);
const WITHHELD = Symbol('withheld');

export function tableOf({ name, document, definition }: NamedOperation): Table {
  function fieldsOf({ selections }: SelectionSetNode): FieldNode[] {
    return selections.flatMap((node) => {
      if (node.kind === Kind.FIELD) return node;
      if (node.kind === Kind.INLINE_FRAGMENT) return fieldsOf(node.selectionSet);

      return document.definitions.flatMap((other) =>
        other.kind === Kind.FRAGMENT_DEFINITION && other.name.value === node.name.value
          ? fieldsOf(other.selectionSet)
          : [],
      );
    });
  }

  function leavesOf({ selectionSet }: FieldNode): string[][] {
    if (!selectionSet) return [[]];
    return fieldsOf(selectionSet).flatMap((field) =>
      leavesOf(field).map((path) => [(field.alias ?? field.name).value].concat(path)),
    );
  }

  const [root, ...others] = fieldsOf(definition.selectionSet);
  if (!root || others.length > 0) throw new Error(`${name} must have one root field`);

  const leaves = leavesOf(root);
  const paths = leaves.filter(([key]) => key !== 'pageInfo');
  const [rowPath = []] = paths
    .map((path) => path.slice(0, path.findLastIndex((key) => ROW_KEYS.has(key)) + 1))
    .toSorted((a, b) => b.length - a.length);

  return {
    rootField: root.name.value,
    isPaged: paths.length < leaves.length,
    columns: paths.map((path) => ({
      name: path.filter((key) => !ROW_KEYS.has(key)).join('.'),
      path,
    })),
    rowPath,
  };
}

/** `answer` is the root field's value, for one page. */
export function rowsOf({ columns, rowPath }: Table, answer: unknown): Row[] {
  return split(answer, rowPath).map((tree) => {
    const row: Row = { cells: {}, withheld: [] };

    for (const { name, path } of columns) {
      const value = pick(tree, path);
      if (value === WITHHELD) row.withheld.push(name);
      else row.cells[name] = value;
    }
    return row;
  });
}

/** A copy of the tree for each item of the lists along the path, holding that item alone. */
function split(value: unknown, path: string[]): unknown[] {
  if (Array.isArray(value)) return value.flatMap((item) => split(item, path));

  const [key, ...rest] = path;
  if (key === undefined || !isRecord(value) || !(key in value)) return [value];
  return split(value[key], rest).map((inner) => Object.assign({}, value, { [key]: inner }));
}

function pick(value: unknown, path: string[]): unknown {
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => pick(item, path));
    return items.includes(WITHHELD) ? WITHHELD : items;
  }

  const [key, ...rest] = path;
  if (key === undefined || !isRecord(value)) return value;
  return key in value ? pick(value[key], rest) : WITHHELD;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
