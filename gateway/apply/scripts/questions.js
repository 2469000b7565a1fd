/**
 * Puts the job's new questions in place of the old, and gives a note for each that the applicant has
 * not seen. The rest of the form is not touched.
 */
export function replaceQuestions(form, html) {
  const old = [...form.querySelectorAll('[data-question]')];
  old[0].insertAdjacentHTML('beforebegin', html);
  for (const question of old) question.remove();

  const fresh = [...form.querySelectorAll('[data-question]')];
  const twinIn = (list, { dataset }) =>
    list.find((other) => other.dataset.question === dataset.question);

  for (const [index, question] of fresh.entries()) {
    const same = twinIn(old, question);
    const reworded = old[index] && !twinIn(fresh, old[index]) ? old[index] : undefined;

    // Typed text follows a reworded question. A tick does not: it could now say the opposite.
    const text = question.querySelector('textarea');
    if (text) text.value = (same ?? reworded)?.querySelector('textarea')?.value ?? '';

    const chosen = same?.querySelector('input:checked')?.value;
    for (const choice of question.querySelectorAll('input'))
      choice.checked = choice.value === chosen;
  }

  return fresh
    .filter((question) => !twinIn(old, question))
    .map((question) => ({
      path: question.querySelector('[name]').name,
      message: 'This question changed while your page was open. Check your answer.',
    }));
}
