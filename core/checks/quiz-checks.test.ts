import { checkCases, condition, insertStep, option, ref, step, text } from '#tests/support/sample-content.ts'

const copyOfFunnel = (fields) => (c) =>
  (c.a = { ...c.funnel, _id: 'a', title: 'Copy', _createdAt: '2026-02-01T00:00:00Z', ...fields })

checkCases('funnel-address', [
  [
    'of two funnels at one address, the older keeps it',
    copyOfFunnel({}),
    'error a funnelId',
    'belongs to the funnel "Sleep"',
  ],
  [
    'a former address that is in use',
    copyOfFunnel({ funnelId: 'new', formerIds: ['sleep'] }),
    'warning a formerIds',
    'not here',
  ],
  ['the reserved address', (c) => (c.funnel.funnelId = 'default'), 'error funnel funnelId', 'home page'],
  ...['a/b', 'Sleep', '', 'constructor', '__proto__'].map((id) => [
    `the address "${id}"`,
    (c) => (c.funnel.funnelId = id),
    'error funnel funnelId',
    'valid address',
  ]),
])

const withSteps = (count) => (c) => {
  const more = Array.from({ length: count - 5 }, (_, n) => (c[`s${n}`] = step('break', `s${n}`)))
  c.funnel.blocks.push({ blockId: 'more', steps: more.map(({ _id }) => ref(_id)) })
}

checkCases('funnel-size', [
  ['500 steps', withSteps(500)],
  ['501 steps', withSteps(501), 'error funnel blocks', 'limit is 500'],
])

checkCases('step-ids', [
  ['two steps with one id', (c) => (c.tip.stepId = 'mood'), 'error tip stepId', 'Two steps'],
  [
    'one step twice',
    (c) => c.funnel.blocks[0].steps.push({ ...ref('tip'), _key: 'again' }),
    'error funnel blocks[_key=="b"].steps[_key=="again"]',
    'twice',
  ],
  ['an id with a space', (c) => (c.tip.stepId = 'a tip'), 'error tip stepId', 'valid id'],
  ['an id that copy already uses', (c) => (c.tip.stepId = 'level'), 'error tip stepId', '{{level}}'],
  [
    'a block with no id',
    (c) => delete c.funnel.blocks[0].blockId,
    'error funnel blocks[_key=="b"].blockId',
    'valid id',
  ],
])

checkCases('step-types', [
  [
    'two answers with one id',
    (c) => (c.mood.options[1].value = 'good'),
    'error mood options[_key=="bad"].value',
    'same id',
  ],
  [
    'an answer id with a comma',
    (c) => (c.habits.options[0].value = 'a,b'),
    'error habits options[_key=="tea"].value',
    'valid id',
  ],
  ['the age group 60+', (c) => c.mood.options.push(option('60+'))],
  [
    'several answers saved as an age',
    (c) => (c.habits.profileField = 'age'),
    'error habits profileField',
    'several answers',
  ],
  [
    'a category with no points',
    (c) => insertStep(c, step('yes_no', 'new', { answerKey: 'calm' })),
    'warning new answerKey',
    'no points',
  ],
  [
    'a scale that nothing feeds',
    (c) => delete c.mood.answerKey,
    'error summary scales[_key=="s"].key',
    'no earlier step',
  ],
  ['no level at 0', (c) => (c.summary.levels[0].from = 10), 'error summary levels', 'starts at 0'],
  [
    'two levels at one score',
    (c) => c.summary.levels.push({ ...c.summary.levels[0], _key: 'm' }),
    'error summary levels[_key=="m"].from',
    'same score',
  ],
])

const when =
  (definer, fields, then = () => {}) =>
  (c) => {
    c.tip.conditions = [condition(definer, fields)]
    then(c)
  }
const onBadMood = (then) => when('mood', { definer_options: ['bad'] }, then)
const rule = 'tip conditions[_key=="c"]'
const followUp = (after, definer) => (c) => {
  c.extra = step('break', 'extra')
  c.funnel.blocks[0].additionalSteps = [
    {
      _key: 'x',
      step: ref('extra'),
      after: ref(after),
      condition: condition(definer, { definer_score: { min: 1 } }),
    },
  ]
}
const addition = 'funnel blocks[_key=="b"].additionalSteps[_key=="x"]'

checkCases('conditions', [
  [
    'renaming a step and rewording its answer keep a condition working',
    onBadMood((c) => {
      c.mood.stepId = 'feeling'
      c.mood.options[1].text = text('Not so good')
    }),
  ],
  [
    'deleting an answer that a condition uses names the condition',
    onBadMood((c) => (c.mood.options[1] = option('fair', 1))),
    `error ${rule}.definer_options`,
    'Condition 1 of the step "tip" waits for the answer "bad"',
  ],
  [
    'removing a step that a condition uses names the condition',
    onBadMood((c) => c.funnel.blocks[0].steps.shift()),
    `error ${rule}.definer_id`,
    'not in the funnel',
  ],
  [
    'a later step',
    when('summary', { definer_score: { min: 1 } }),
    `error ${rule}.definer_id`,
    'does not come earlier',
  ],
  [
    'the step itself',
    when('tip', { definer_options: ['seen'] }),
    `error ${rule}.definer_id`,
    'does not come earlier',
  ],
  ['nothing to look for', when('mood', {}), `error ${rule}.definer_options`, 'needs an answer'],
  ['the highest score', when('mood', { definer_score: { min: 4 } })],
  [
    'a score above the highest',
    when('mood', { definer_score: { min: 5 } }),
    `error ${rule}.definer_score`,
    'never give',
  ],
  [
    'a score between two answers',
    when('mood', { definer_score: { min: 1, max: 3 } }),
    `error ${rule}.definer_score`,
    'never give',
  ],
  [
    'an answer and a score that exclude each other',
    when('mood', { definer_options: ['good'], definer_score: { min: 4 } }),
    `error ${rule}.definer_score`,
    'never give',
  ],
  [
    'a range that ends before it starts',
    when('habits', { definer_score: { min: 2, max: 1 } }),
    `error ${rule}.definer_score`,
    'never give',
  ],
  [
    'changes left empty',
    when('mood', { definer_options: ['bad'], effect: 'override' }),
    `warning ${rule}.overrides`,
    'changes nothing',
  ],
  ['a follow-up on the step that it follows', followUp('mood', 'mood')],
  [
    'a follow-up on a later step',
    followUp('mood', 'habits'),
    `error ${addition}.condition.definer_id`,
    'does not come earlier',
  ],
  [
    'a follow-up after a step of no block',
    followUp('extra', 'mood'),
    `error ${addition}.after`,
    'not in its block',
  ],
])

checkCases('email-step', [
  ['none', (c) => c.funnel.blocks[0].steps.pop(), 'error funnel blocks', 'needs an e-mail step'],
  [
    'two',
    (c) => insertStep(c, step('email', 'again'), 5),
    'error funnel blocks[_key=="b"].steps[_key=="again"]',
    'more than one',
  ],
  [
    'one that can be skipped',
    (c) => (c.email.conditions = [condition('mood', { definer_options: ['bad'], effect: 'skip' })]),
    'error email conditions',
    'Every visitor',
  ],
  [
    'one that is only reworded',
    (c) => (c.email.conditions = [condition('mood', { definer_options: ['bad'], effect: 'override' })]),
  ],
  [
    'one that a deadline would pass over',
    (c) => (c.funnel.blocks[0].timer = { variant: 'limited' }),
    'error funnel blocks[_key=="b"].timer',
    'deadline',
  ],
])

const aboutHealth = (consent, healthRetentionDays?) => (c) => {
  Object.assign(c.funnel, { isHealthRelated: true, healthRetentionDays })
  c.email.consentText = text(consent)
}

checkCases('health-consent', [
  ['a health funnel with no consent text', aboutHealth(' '), 'error email consentText', 'asks about health'],
  ['a health funnel with one', aboutHealth('I agree')],
  ['health answers kept for two years', aboutHealth('I agree', 730)],
  [
    'health answers kept for longer',
    aboutHealth('I agree', 731),
    'warning funnel healthRetentionDays',
    'two years',
  ],
])

const withAdEvents = (isHealthRelated, adEvents?) => (c) => {
  aboutHealth('I agree')(c)
  Object.assign(c.funnel, { isHealthRelated, adEvents })
}

checkCases('health-ads', [
  ['a health funnel that leaves ad events as they are', withAdEvents(true)],
  ['a health funnel with ad events off', withAdEvents(true, 'off')],
  ['a health funnel with ad events on', withAdEvents(true, 'on'), 'warning funnel adEvents', 'who signed up'],
  ['another funnel with ad events on', withAdEvents(false, 'on')],
])
