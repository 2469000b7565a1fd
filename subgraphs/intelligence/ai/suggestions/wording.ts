/** As JSON, a CV cannot close its own quotation and pose as the request. */
export function inputFor(records: object, instruction: string | null | undefined): string {
  const parts = [`Records, as JSON:\n${JSON.stringify(records, null, 1)}`];
  if (instruction) parts.push(`Request:\n${instruction}`);
  return parts.join('\n\n');
}

/** A model that leaves out the first line, with the subject or the task, leaves it to the person. */
export function splitTitle(draft: string): { title: string | null; text: string } {
  const [, title, text] =
    /^\W{0,3}(?:subject|task):\**[ \t]*(.{1,200})\n+(\S[^]*)$/i.exec(draft) ?? [];
  return title && text ? { title: title.trim(), text } : { title: null, text: draft };
}
