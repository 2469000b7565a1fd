import { anyWord } from '../../../kit/text/any-word.ts';

export type Part = 'required' | 'preferred' | 'duties' | 'unknown' | 'ignored';

/** In order: "Preferred qualifications" is preferred, and "About you" is not about the company. */
const HEADINGS: [Part, RegExp][] = [
  [
    'preferred',
    anyWord(String.raw`preferred|desirable|desejável|desired|nice[ -]to[ -]haves?|good to have|bonus(?: points| skills| if.*)|bonus$
      |(?:a )?plus(?:es)?|advantages?|advantageous|optional|stand out|extra credit|even better|great if|ideally
      |wünschenswert|von vorteil|atouts?|un plus|souhaité\p{L}*|deseables?|se valorará|valorable|diferenciais|mile widziane
      |плюсом|желательно|преимуществом|приветствуется|плюсом буде|יתרון|加分项|歓迎\p{L}*|우대\p{L}*`),
  ],
  [
    'required',
    anyWord(String.raw`requirements?|required|qualifications?|essentials?(?! (?:job )?(?:duties|functions|responsibilities))|licensure|certifications|^education|must[ -]haves?|skills|experience|competencies|criteria
      |about you|who you are|(?:your|candidate) (?:profile|background)|person specification|ideal candidate|tech stack
      |you(?:['’]ll| will| should| must)? (?:need|bring|have)|we(?:['’]re| are) looking for|we (?:need|expect|ask|look for)|good fit
      |anforderungen|profil|qualifikation\p{L}*|voraussetzungen|bring(?:st du|en sie) mit|mitbring\p{L}*|compétences|exigences
      |requisitos|qué buscamos|для этого нужно|perfil|requisiti|functie-eisen|wat vragen wij|wymagania|nitelikler|aranan|προσόντα|الشروط|المؤهلات|योग्यता|важно
      |требования|ожидаем|ожидания|жд[её]м|навыки|вимоги|דרישות|المتطلبات|任职要求|応募資格|必須\p{L}*|자격\s?요건`),
  ],
  [
    'duties',
    anyWord(String.raw`responsibilit(?:y|ies)|duties|functions|accountabilities|tasks|(?:the|this|your) (?:role|job|position|opportunity|mission|impact)
      |you(?:['’]ll| will) (?:do|be doing|work on)|you will|day[ -]to[ -]day|job (?:description|summary|purpose)|overview
      |qué harás|нужно делать|aufgaben|missions?|funciones|responsabilidades|responsabilités|atividades|mansioni|taken|obowiązk\p{L}*|[İI]ş tanımı|καθήκοντα|αρμοδιότητες|المهام
      |обязанности|задачи|предстоит|обов['’]язки|תיאור התפקיד|المسؤوليات|岗位职责|仕事内容|주요\s?업무`),
  ],
  [
    'ignored',
    anyWord(String.raw`benefits?|perks|we offer|we provide|on offer|our offer|in it for you|you(?:['’]ll| will)? get|in return|rewards?|compensation
      |package|^about \p{L}+|who we are|our (?:story|values|culture|mission|company)|why (?:join|work|us)|life at|to apply
      |(?:application|interview|hiring) process|equal opportunit\p{L}*|diversity|next steps|eeo|physical demands|work(?:ing)? (?:environment|conditions)|salary
      |wir bieten|bieten wir|über uns|nous offrons|avantages|à propos|qui sommes|ofrecemos|se ofrece|beneficios|benefícios|sobre nosotros
      |offriamo|wij bieden|bieden wij|oferujemy|sunduklarımız|yan haklar|προσφέρουμε|παροχές|المزايا|אנחנו מציעים|informações adicionais|гарантируем|условия|предлагаем|о компании|о нас|пропонуємо|умови|福利\p{L}*|待遇|복리\p{L}*`),
  ],
];

const MAX_HEADING_WORDS = 8;

export function partNamedBy(heading: string): Part | null {
  if (heading.split(/\s+/).length > MAX_HEADING_WORDS) return null;
  return HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0] ?? null;
}

/** Words that dress a heading without making it a statement: "Key skills and experience". */
const DRESSING = anyWord(
  String.raw`key|main|essential|primary|or|statement|this|core|basic|minimum|additional|technical|general|job|role|our|your|the|and|what|who|how|why|about|us|knowledge|education
    |will|would|be|it|s|d|makes?|you|for|of|to|a|in|if|with|team|company|ihre?|deine?|das|was|votre|vos|tu|lo|que|zakres|что|чем|для|нас|нам|вам|заниматься|делать|мы|будет|наши`,
  'giu',
);

/** Whether a line with no colon is a heading, as "Experience" is and "Experience with SAP" is not. */
export function isBareHeading(line: string): boolean {
  if (!partNamedBy(line)) return false;
  if (/^(?:about|why|what|who|life at|how to)\b/i.test(line)) return true;

  const rest = HEADINGS.reduce(
    (text, [, { source }]) => text.replace(new RegExp(source, 'giu'), ''),
    line,
  );
  return !/\p{L}/u.test(rest.replace(DRESSING, ''));
}
