import {
  getNamedType,
  getNullableType,
  type GraphQLSchema,
  isEnumType,
  isListType,
  isNonNullType,
  typeFromAST,
  valueFromASTUntyped,
} from 'graphql';
import { z } from 'zod';
import { invalid } from '../../subgraphs/kit/errors.ts';
import type { NamedOperation } from './named-operations.ts';

export interface Parameter {
  name: string;
  description: string | null;
  /** The name of a scalar or enum. */
  type: string;
  isList: boolean;
  isRequired: boolean;
  choices: string[] | null;
  defaultValue: unknown;
}

type Reader = [expected: string, schema: z.ZodType<unknown, string>];

const ID: Reader = ['an id', z.guid().toLowerCase()];
const TEXT = z.string().regex(/^\P{Cc}{1,200}$/u);

const READERS: Partial<Record<string, Reader>> = {
  ID,
  UUID: ID,
  String: ['text of at most 200 characters', TEXT],
  Int: [
    'a whole number',
    z
      .string()
      .regex(/^-?\d{1,9}$/)
      .transform(Number),
  ],
  Boolean: ['true or false', z.stringbool()],
  LocalDate: ['a date such as 2026-03-31', z.iso.date()],
};

export function parametersOf(schema: GraphQLSchema, { definition }: NamedOperation): Parameter[] {
  return (definition.variableDefinitions ?? [])
    .filter(({ variable }) => variable.name.value !== 'after')
    .map(({ variable, description, type: written, defaultValue }) => {
      const type = typeFromAST(schema, written);
      const named = getNamedType(type);

      const parameter = {
        name: variable.name.value,
        description: description?.value ?? null,
        type: String(named),
        isList: isListType(getNullableType(type)),
        isRequired: isNonNullType(type) && !defaultValue,
        choices: isEnumType(named) ? named.getValues().map(({ name }) => name) : null,
        defaultValue: defaultValue ? valueFromASTUntyped(defaultValue) : null,
      };
      // A type that no address can spell stops the start, not an analyst.
      readerOf(parameter);
      return parameter;
    });
}

/** Refuses, by name, every parameter that is unknown, missing or malformed. */
export function variablesFrom(
  parameters: Parameter[],
  given: URLSearchParams,
): Record<string, unknown> {
  const names = [...parameters.map(({ name }) => name), 'format'];
  const faults = [...new Set(given.keys())]
    .filter((name) => !names.includes(name))
    .map((name) => `"${name}" is not a parameter of this query, which takes: ${names.join(', ')}.`);

  const variables: Record<string, unknown> = {};
  for (const parameter of parameters) {
    const { name, isList, isRequired } = parameter;
    const [expected, schema] = readerOf(parameter);
    const texts = given.getAll(name).flatMap((text) => (isList ? text.split(',') : text));
    const { data } = z.array(schema).safeParse(texts.map((text) => text.trim()));

    if (!data) faults.push(`"${name}" must be ${expected}.`);
    else if (data.length > 1 && !isList) faults.push(`"${name}" takes one value.`);
    else if (data.length > 0) variables[name] = isList ? data : data[0];
    else if (isRequired) faults.push(`"${name}" is required: ${expected}.`);
  }

  if (faults.length > 0) throw invalid('parameter_invalid', faults.join(' '));
  return variables;
}

function readerOf({ name, type, choices }: Parameter): Reader {
  if (choices) {
    return [`one of ${choices.join(', ')}`, z.string().toUpperCase().pipe(z.enum(choices))];
  }
  if (type === 'DateTime') {
    const expected = 'a date such as 2026-03-31, or a time such as 2026-03-31T09:00:00Z';
    return [expected, instant(name === 'to' ? '23:59:59.999' : '00:00:00')];
  }

  const reader = READERS[type];
  if (!reader) throw new Error(`The parameter ${name} cannot be a ${type}`);
  return reader;
}

/** A date alone is a day in UTC, and a range includes the whole of its last day. */
function instant(timeOfDay: string): Reader[1] {
  return z.union([
    z.iso.date().transform((day) => `${day}T${timeOfDay}Z`),
    z
      .string()
      // The plus of an offset, typed into an address as it is, arrives as a space.
      .transform((text) => text.replace(/ (?=\d\d:\d\d$)/, '+'))
      .pipe(z.iso.datetime({ offset: true }))
      .transform((text) => new Date(text).toISOString()),
  ]);
}
