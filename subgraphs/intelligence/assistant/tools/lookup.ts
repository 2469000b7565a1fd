import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { getOperationAST } from 'graphql';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { runWhitelisted } from '../../../kit/contracts/assistant.ts';
import { call, type Context, perContext, type Permission } from '../../../kit/index.ts';
import type { AssistantCitation } from '../../generated.ts';
import { plain } from '../markup.ts';
import type { Subject } from '../sources.ts';
import {
  AssistantClockDocument,
  type CitedApplicationFragment,
  type CitedCandidateFragment,
  type CitedJobFragment,
} from './whitelist.generated.ts';

/** A tool's only way to data. Whatever it names, it names through here, so that it is on record. */
export interface Lookup {
  ctx: Context;
  citations: AssistantCitation[];
  subjects: Subject[];
  /** Permissions by which it counted rows that it does not name. */
  countedBy: Permission[];
}

export async function read<Result, Variables extends Record<string, unknown>>(
  { ctx }: Pick<Lookup, 'ctx'>,
  document: TypedDocumentNode<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  const name = getOperationAST(document)?.name?.value ?? '';

  // The gateway ran the document that the type was generated from.
  return z.custom<Result>().parse(await call(ctx, ctx, runWhitelisted, { name, variables }));
}

export const timeZoneOf = perContext(async (ctx) => {
  const { viewer, workspace } = await read({ ctx }, AssistantClockDocument, {});
  return viewer.user.timeZone ?? workspace.defaultTimeZone;
});

export async function todayOf(ctx: Context): Promise<Temporal.PlainDate> {
  return Temporal.Now.plainDateISO(await timeZoneOf(ctx));
}

/** Gives the link. */
export function cite(lookup: Lookup, citation: AssistantCitation): string {
  const label = plain(citation.label);
  lookup.citations.push({ ...citation, label });
  return `[${label}](${citation.path})`;
}

export function citeJob(lookup: Lookup, { id, title }: CitedJobFragment, tab = ''): string {
  lookup.subjects.push({ kind: 'JOB', id });
  return cite(lookup, { entityType: 'Job', entityId: id, label: title, path: `/jobs/${id}${tab}` });
}

export function citeCandidate(lookup: Lookup, { id, displayName }: CitedCandidateFragment): string {
  lookup.subjects.push({ kind: 'CANDIDATE', id });
  const path = `/candidates/${id}`;
  return cite(lookup, { entityType: 'Candidate', entityId: id, label: displayName, path });
}

/** For an application that is told of without a link of its own. */
export function restOn(lookup: Lookup, { id, candidate, job }: CitedApplicationFragment): void {
  lookup.subjects.push(
    { kind: 'APPLICATION', id },
    { kind: 'CANDIDATE', id: candidate.id },
    { kind: 'JOB', id: job.id },
  );
}

/** The link reads as the candidate's name, unless it is given another label. */
export function citeApplication(
  lookup: Lookup,
  application: CitedApplicationFragment,
  {
    label = application.candidate.displayName,
    tab = '',
    fieldPath,
  }: Partial<Record<string, string>> = {},
): string {
  const { id } = application;
  restOn(lookup, application);
  const path = `/applications/${id}${tab}`;
  return cite(lookup, { entityType: 'Application', entityId: id, label, fieldPath, path });
}
