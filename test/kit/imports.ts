import { finished } from './intake.ts';

/** Gives the export's id once its file is ready. */
export async function exportCandidates(person, input) {
  const { candidateExport, asyncJob } = await person.mutate(
    'candidateExportCreate',
    { format: 'CSV', ...input },
    'candidateExport { id } asyncJob { id }',
  );
  await finished(person, asyncJob);
  return candidateExport.id;
}

export function postForImport(person, content) {
  const body = new FormData();
  body.append('file', new Blob([content]), 'people');
  return person.request('/uploads?for=import', { method: 'POST', body });
}

export const uploadForImport = async (person, content) =>
  (await (await postForImport(person, content)).json()).uploads[0].id;

/** Imports a table, as text or bytes, and gives the counts and remarks once it has ended. */
export async function importTable(person, table, input) {
  const { candidateImport, asyncJob } = await person.mutate(
    'candidateImportStart',
    { uploadId: await uploadForImport(person, table), ...input },
    'candidateImport { id } asyncJob { id }',
  );
  const status = await finished(person, asyncJob);
  if (status !== 'SUCCEEDED') throw new Error(`The import ended as ${status}`);

  const ask = (selection) => person.query(`query ($id: ID!) { ${selection} }`, candidateImport);
  const counts = `id takenCount repeatCount refusedCount cvCount unmatchedCvCount unmatchedCvNames
    waitingCount asyncJob { id }`;
  return {
    ...(await ask(`candidateImport(id: $id) { ${counts} }`)),
    remarks: await ask('candidateImportRemarks(importId: $id) { line isRefusal message }'),
  };
}
