const choice = (title: string, prompt: string, choices: string[], correctChoice: number) => ({
  title,
  prompt,
  kind: 'CHOICE',
  maxScore: 2,
  choices,
  correctChoice,
});

export const TESTS = [
  {
    name: 'Judgement at work',
    type: 'WORK_SAMPLE',
    instructions: 'We want to see how you think. Short, concrete answers are best.',
    passMark: 65,
    durationMinutes: 40,
    graceMinutes: 15,
    sections: [
      {
        title: 'Priorities',
        prompt: 'Two colleagues each need a full day of your work by tomorrow. What do you do?',
        maxScore: 10,
        guidance: 'Asks what depends on each, decides, and tells the other person early.',
      },
      {
        title: 'An improvement',
        prompt: 'Describe something at work that you made better. How do you know that it was?',
        maxScore: 10,
        guidance: 'Their own part is clear, and the outcome is measured.',
      },
      choice(
        'A mistake',
        'You find an error in figures that you sent out last week. What comes first?',
        ['Correct it quietly', 'Tell those affected, then correct it', 'Wait for the next report'],
        1,
      ),
      {
        title: 'A piece of your work',
        prompt: 'If you like, send something that you are proud of.',
        kind: 'FILE',
        maxScore: 2,
      },
    ],
  },
  {
    name: 'Working with numbers',
    type: 'APTITUDE',
    passMark: 50,
    durationMinutes: 5,
    isResultCandidateVisible: true,
    sections: [
      choice(
        'Percentages',
        'A price of £80 rises by 25%, then falls by 25%. What is it now?',
        ['£75', '£80', '£85'],
        0,
      ),
      choice(
        'Rates',
        'Three people pack 90 boxes in an hour. How many do five pack?',
        ['120', '150', '180'],
        1,
      ),
    ],
  },
] as const;
