import { prepareProof, renewProof, takeProof } from './bot-check.js';
import { onSubmit, post, showReceived, sizeProblems } from './forms.js';
import { replaceQuestions } from './questions.js';

const form = document.querySelector('#application');

form.addEventListener('focusin', prepareProof);

onSubmit(form, async () => {
  const tooLarge = sizeProblems(form.elements.file);
  if (tooLarge.length > 0) return tooLarge;

  const { proof, problem } = await takeProof();
  if (problem) return [{ message: problem }];

  // The server reads as far as the file, so it goes last.
  const body = new FormData(form);
  const file = body.get('file');
  body.delete('file');
  body.append('file', file);

  const headers = { 'x-bot-check': proof };
  const { problems, questions } = await post(form.action, { headers, body });
  if (questions) problems.push(...replaceQuestions(form, questions));
  if (problems.length === 0) showReceived(form);
  else renewProof();
  return problems;
});
