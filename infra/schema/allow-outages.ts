// A null in a field that cannot be null takes the parent with it, and the parent's list. A subgraph
// that is down must take out only its own fields, so what crosses between two is nullable in the
// composed schema. Each subgraph's own schema keeps its `!`, which binds its resolvers.
import { type DocumentNode, type FieldDefinitionNode, Kind, type TypeNode, visit } from 'graphql';
import type { SubgraphName } from '../../subgraphs/kit/runtime/subgraph-names.ts';

/** The entities that more than one subgraph knows. */
const OWNERS: Partial<Record<string, SubgraphName>> = {
  Application: 'talent',
  AsyncJob: 'compliance',
  BusinessUnit: 'identity',
  Candidate: 'talent',
  Department: 'identity',
  Job: 'hiring',
  JobVersion: 'hiring',
  Location: 'identity',
  Offer: 'hiring',
  TalentPool: 'talent',
  User: 'identity',
};

const nameOf = (type: TypeNode): string =>
  type.kind === Kind.NAMED_TYPE ? type.name.value : nameOf(type.type);

export function allowOutages(subgraph: SubgraphName, typeDefs: DocumentNode): DocumentNode {
  const ownerOf = (type: string): SubgraphName => OWNERS[type] ?? subgraph;

  function loosen(parent: string, field: FieldDefinitionNode): FieldDefinitionNode {
    const isAddition = ownerOf(parent) !== subgraph && field.name.value !== 'id';
    // While `identity` is down no request is answered, so what it owns is never missing.
    const isReference = ![subgraph, 'identity'].includes(ownerOf(nameOf(field.type)));

    return field.type.kind === Kind.NON_NULL_TYPE && (isAddition || isReference)
      ? { ...field, type: field.type.type }
      : field;
  }

  return visit(typeDefs, {
    ObjectTypeDefinition: (type) => ({
      ...type,
      fields: type.fields?.map((field) => loosen(type.name.value, field)),
    }),
  });
}
