import { describe, expect, test } from 'vitest'
import { compileContent } from '#core/compile/compile-content.ts'
import { accentColors, plainText } from '#core/model/copy.ts'
import { fillText } from '#core/placeholders.ts'
import { slotsOf } from '#core/quiz/conditions.ts'
import { replay } from '#core/quiz/replay.ts'
import { placeholderValues, profileOf } from '#core/quiz/visitor.ts'
import { emailAnswer } from '#core/steps/email.ts'
import { manyChoiceAnswer } from '#core/steps/many-choice.ts'
import { nameAnswer } from '#core/steps/name.ts'
import { seenAnswer } from '#core/steps/seen.ts'
import { singleChoiceAnswer } from '#core/steps/single-choice.ts'
import { starterDocuments } from './starter-documents.ts'

const documents = starterDocuments()
const content = compileContent(documents)

function partsOf(id, from = content) {
  const { compiled, problems } = from.funnels.find((funnel) => funnel.funnelId === id)
  if (!compiled) throw new Error(problems.map((problem) => problem.message).join('\n'))
  return compiled.parts.en
}

const problemsOf = ({ site, funnels }) => [site, ...funnels].flatMap((outcome) => outcome.problems)

function answerTo(step, position) {
  if (step.type === 'name') return nameAnswer(step.id, 'Ada')
  if (step.type === 'email') return emailAnswer(step.id, 'ada@example.com', ['consent'])
  if (!step.options) return seenAnswer(step.id)
  const option = step.options.at(position)
  return step.type.startsWith('select_many')
    ? manyChoiceAnswer(step, [option.value])
    : singleChoiceAnswer(step.id, option)
}

/** The steps seen by a visitor who always takes the option at this position. */
function walk(quiz, position) {
  const answers = {}
  for (;;) {
    const { current, visited } = replay(quiz, answers)
    if (!current) return visited
    if (current.step.id in answers) throw new Error(`${current.step.id} refused its answer.`)
    answers[current.step.id] = answerTo(current.step, position)
  }
}

const stepIn = (visited, id) => visited.find(({ step }) => step.id === id)?.step

describe('the starter content', () => {
  test('compiles with no error, and warns only of the two headings that make health claims', () => {
    expect(
      new Set(
        problemsOf(content).map(({ severity, rule, documentId }) => `${severity} ${rule} ${documentId}`),
      ),
    ).toEqual(new Set(['warning no-diagnosis funnel-adhd', 'warning no-diagnosis paywall-adhd']))
  })

  test('has ids without dots, and no id or array key twice', () => {
    const ids = documents.map((document) => document._id)
    expect(ids.filter((id, index) => !/^[\w-]+$/.test(id) || ids.indexOf(id) !== index)).toEqual([])
    const badlyKeyed = []
    JSON.stringify(
      documents.map((document) => ({ ...document, _key: document._id })),
      (_name, value) => {
        const keys = Array.isArray(value)
          ? value.filter((item) => typeof item === 'object').map((item) => item._key)
          : []
        if (new Set(keys.filter(Boolean)).size !== keys.length) badlyKeyed.push(value)
        return value
      },
    )
    expect(badlyKeyed).toEqual([])
  })

  test('shows the address as text in the US, AE and SG, and as a picture elsewhere', () => {
    const { regions } = content.site.compiled.parts.en.site
    expect(Object.fromEntries(regions.map((region) => [region.code, region.addressDisplay]))).toEqual({
      ...Object.fromEntries(['default', 'br', 'de', 'eu', 'pl', 'jp', 'kr'].map((code) => [code, 'image'])),
      us: 'text',
      ae: 'text',
      sg: 'text',
    })
  })

  test('has legal texts that say they are templates, with its own terms and privacy policy for the US', () => {
    const { legal } = content.site.compiled.parts.en.siteServer
    for (const kind of ['tos', 'privacy', 'subscription'])
      for (const region of ['default', 'us'])
        expect(plainText(legal[region][kind].body[0].spans)).toContain('is a template')
    expect(legal.us.tos.body).not.toEqual(legal.default.tos.body)
    expect(legal.us.privacy.body).not.toEqual(legal.default.privacy.body)
  })

  test('marks every review and audience claim as a sample', () => {
    const flags = []
    JSON.stringify(content.funnels, (name, value) => {
      if (name === 'reviews' || name === 'claims') flags.push(...value.map((each) => each.sample))
      return value
    })
    expect(new Set(flags)).toEqual(new Set([true]))
  })
})

describe('the ADHD funnel', () => {
  const { quiz, sale } = partsOf('adhd')
  const steps = slotsOf(quiz.quiz).map((slot) => slot.step)
  const step = (id) => steps.find((each) => each.id === id)

  test('asks its questions in the default order', () => {
    expect(steps.map(({ id, type }) => `${id} ${type}`)).toEqual([
      'age select_one',
      'adhd_symptoms select_one',
      'adhd_symptoms_first_notice select_one',
      'adhd_impact_areas select_many',
      'adhd_life_difficulties select_many',
      'adhd_struggled select_one',
      'not_alone break',
      'losing_track_of_time select_one',
      'background_noise select_one',
      'doomscrolling select_one',
      'fatigue select_one',
      'mood_changes select_one',
      'delaying_tasks select_one',
      'small_steps break',
      'disorganisation yes_no_score',
      'concentration yes_no_score',
      'time_management yes_no_score',
      'task_switching yes_no_score',
      'procrastination yes_no_score',
      'emotions yes_no_score',
      'adhd_summary dashboard_static',
      'current_goals select_many',
      'improvement_areas select_many',
      'discover_about_yourself select_many',
      'positive_habits select_many',
      'quit_habits select_many',
      'daily_goal select_one',
      'navigate_with_ease break_text_list',
      'processing processing_with_feedbacks',
      'email email',
      'dashboard dashboard',
    ])
  })

  test('counts only the profile block towards progress', () => {
    expect(quiz.quiz.map((block) => [block.id, block.isExcludeFromProgress ?? false])).toEqual([
      ['profile', false],
      ['processing', true],
      ['email', true],
      ['dashboard', true],
    ])
  })

  test('has the default headings and step flags', () => {
    expect(plainText(quiz.welcomeScreen.heading)).toBe('Manage ADHD with fun brain games')
    expect(plainText(step('not_alone').heading)).toBe('You are not alone!')
    expect(plainText(step('navigate_with_ease').heading)).toBe('Navigate ADHD with ease')
    expect(plainText(step('email').heading)).toBe(
      'Enter your email to get your ADHD management brain training plan',
    )
    expect(plainText(step('email').subHeading)).toBe("We'll send the access to the email below")
    expect(step('email')).toMatchObject({ shouldHideBack: true, autocomplete: 'off' })
    expect(step('adhd_summary')).toMatchObject({ shouldHideBack: true, shouldHideMenuButtons: true })
    expect([step('processing').stages.length, step('processing').reviews.length]).toEqual([2, 3])
    expect(quiz).toMatchObject({ quizType: 'adhd', common: { isHealthRelated: true } })
  })

  test('opens with four steps that no answer can change', () => {
    expect(JSON.stringify(steps.slice(0, 4))).not.toMatch(/\{\{|definer_id/)
  })

  test('offers the default ages, improvement areas and daily goals', () => {
    const values = (id) => step(id).options.map((option) => option.value)
    expect(values('age')).toEqual(['18-24', '25-34', '35-44', '45-60', '60+'])
    expect(values('improvement_areas')).toEqual([
      'memory',
      'problemSolving',
      'criticalThinking',
      'attention',
      'calculation',
      'creativity',
      'intelligence',
      'other',
    ])
    expect(step('improvement_areas').options[3].text).toBe('Logic')
    expect(
      step('daily_goal').options.map(({ grade, text, textSecondary }) => [grade, text, textSecondary]),
    ).toEqual([
      [5, '5 min/day', 'Regular'],
      [10, '10 min/day', 'Serious'],
      [20, '20 min/day', 'Ambitious'],
      [30, '30 min/day', 'Challenging'],
    ])
    expect(profileOf(walk(quiz, 1))).toMatchObject({
      ageGroup: '25-34',
      improvementAreas: ['problemSolving'],
      trainingTarget: 1,
    })
  })

  // The frequency questions hold 24 of the 30 points, so "often" and "no" throughout gives 18.
  test.each([
    ['always and yes', 0, 100, 'High'],
    ['often and no', 1, 60, 'Moderate'],
    ['never and no', -1, 0, 'Low'],
  ])('works its summary out from the answers: %s', (_answers, position, score, level) => {
    const visited = walk(quiz, position)
    expect(visited.find((passed) => passed.step.id === 'adhd_summary').score).toBe(score)
    expect(placeholderValues(visited).level).toBe(level)
    expect(plainText(stepIn(visited, 'adhd_summary').disclaimer)).toContain('not a diagnosis')
  })

  test.each([
    ['main', ['1month_9.99_19.98_USD', '3month_19.99_39.98_USD', '12month_39.99_79.98_USD']],
    ['afterTimer', ['1month_19.98_19.98_USD', '3month_39.98_39.98_USD', '12month_79.98_79.98_USD']],
    ['discount', ['1month_7.43_19.98_USD', '3month_14.99_39.98_USD', '12month_29.99_79.98_USD']],
    ['discountAfterTimer', ['1month_19.98_19.98_USD', '3month_39.98_39.98_USD', '12month_79.98_79.98_USD']],
  ])('sells the default %s tariffs, with three months chosen', (name, ids) => {
    const { tariffs, defaultTariffId } = sale.tariffSets[name]
    expect(tariffs.map((tariff) => tariff.id)).toEqual(ids)
    expect(defaultTariffId).toBe(ids[1])
    expect(tariffs.map((tariff) => tariff.badge)).toEqual([undefined, 'Most popular', undefined])
  })

  test('has a paywall with every section, ten-minute timers and both kinds of offer', () => {
    const { paywall, discountPage, checkout, upsells } = sale
    expect(paywall.sections.map((section) => section.type)).toEqual([
      'hero',
      'tariffs',
      'benefits',
      'screenshots',
      'claims',
      'faq',
      'feedback',
    ])
    expect(plainText(paywall.sections[0].heading)).toBe('The last step to rewire your ADHD brain')
    for (const page of [paywall, discountPage])
      expect(page).toMatchObject({ buttonText: 'CONTINUE', timer: { variant: 'limited', value: 600 } })
    expect(checkout.layout).toBe('paypal_and_card')
    expect(upsells.offers.countries.default.map((offer) => [offer.type, 'ios' in offer])).toEqual([
      ['one-time', true],
      ['recurring-upsell', false],
    ])
  })
})

describe('the showcase funnel', () => {
  const { quiz, sale } = partsOf('showcase')
  const [first, last] = [walk(quiz, 0), walk(quiz, -1)]

  test('shows all 17 step types to a visitor who always takes the first option', () => {
    expect([...new Set(first.map(({ step }) => step.type))].sort()).toEqual([
      'break',
      'break_loader',
      'break_text',
      'break_text_list',
      'dashboard',
      'dashboard_static',
      'email',
      'name',
      'processing',
      'processing_with_circle_and_reviews',
      'processing_with_feedbacks',
      'select_many',
      'select_many_with_images',
      'select_one',
      'select_one_image',
      'yes_no',
      'yes_no_score',
    ])
  })

  test('branches: other answers show, skip, add and reword steps', () => {
    const onlyIn = (path, other) => path.map(({ step }) => step.id).filter((id) => !stepIn(other, id))
    expect(onlyIn(first, last)).toEqual(['how_it_works', 'puzzle_partner'])
    expect(onlyIn(last, first)).toEqual(['favorite_game'])
    expect(plainText(stepIn(first, 'hello').body)).toContain('level one')
    expect(plainText(stepIn(last, 'hello').body)).toContain('suit your style')
  })

  test('rewords the daily goal by the score of an earlier step', () => {
    const answers = Object.fromEntries(first.map(({ answer }) => [answer.stepId, answer]))
    const wording = (values) => {
      const spare_moments = manyChoiceAnswer(stepIn(first, 'spare_moments'), values)
      return plainText(replay(quiz, { ...answers, spare_moments }, 'daily_goal').current.step.subHeading)
    }
    expect(wording(['lunch'])).toContain('Your days sound full')
    expect(wording(['lunch', 'sofa'])).toContain('several spare moments')
  })

  test('greets the visitor by name and records their gender', () => {
    expect(fillText(plainText(stepIn(first, 'hello').heading), placeholderValues(first))).toBe(
      'Nice to meet you, Ada!',
    )
    expect(profileOf(first).gender).toBe('female')
  })

  test('uses every step flag, accent colour and kind of timer, and its own button colour', () => {
    const slots = slotsOf(quiz.quiz)
    const flags = [
      'isRequired',
      'shouldHideBack',
      'shouldHideMenuButtons',
      'isProgressHidden',
      'isExcludeFromProgress',
    ]
    expect(flags.filter((flag) => slots.some(({ step }) => step[flag]))).toEqual(flags)
    expect(new Set(slots.flatMap(({ step, block }) => step.color ?? block.color ?? []))).toEqual(
      new Set(accentColors),
    )
    expect(quiz.quiz.flatMap((block) => block.timer?.variant ?? [])).toEqual(['limited', 'unlimited'])
    expect(quiz.common).toMatchObject({ mainButtonColor: '#5b3fc9', isHealthRelated: false })
  })

  test('sells trials, which cost less on the discount page and more after the timer', () => {
    const dueNow = (name) =>
      sale.tariffSets[name].tariffs.map((tariff) => [tariff.trialInterval, tariff.phases[0].amount])
    expect(dueNow('main')).toEqual([
      [3, 300],
      [7, 499],
      [undefined, 3699],
    ])
    expect(dueNow('discount')).toEqual([
      [3, 100],
      [7, 300],
      [undefined, 1999],
    ])
    expect(dueNow('afterTimer')).toEqual([
      [3, 499],
      [7, 1000],
      [undefined, 5998],
    ])
  })

  test('has other offers for some countries', () => {
    const { countries } = sale.upsells.offers
    expect([countries.default.length, countries.CA.length, countries.JP.length]).toEqual([2, 1, 0])
  })
})

/** Compiles the ADHD funnel on one currency's sets, with that currency's spare tariffs on the paywall. */
function catalogueIn(currencyCode) {
  const changed = starterDocuments().filter((document) => document._id !== 'funnel-showcase')
  const find = (id) => changed.find((document) => document._id === id)
  const family = `tariff-set-${currencyCode.toLowerCase()}`
  find('region-ae').currencyCode = currencyCode
  find(`${family}-main`).tariffs = changed
    .filter((each) => each.currencyCode === currencyCode && /^tariff-\w+-(intro|trial)-/.test(each._id))
    .map(({ _id }) => ({ _key: _id, tariff: { _ref: _id } }))
  const funnel = find('funnel-adhd')
  Object.assign(funnel, { region: { _ref: 'region-ae' }, offers: [] })
  for (const set of Object.values(funnel.tariffSets)) set._ref = set._ref.replace('tariff-set-usd', family)
  return partsOf('adhd', compileContent(changed)).sale.tariffSets
}

const distinct = (values) => [...new Set(values.filter(Boolean))].sort((a, b) => a - b)

describe('the wider catalogue', () => {
  test.each(['USD', 'EUR', 'BRL'])('holds every listed trial and discount in %s', (currency) => {
    const { tariffs } = catalogueIn(currency).main
    expect(distinct(tariffs.map((tariff) => tariff.introductoryDiscount?.percents))).toEqual([
      25, 30, 33, 38, 50, 63, 67,
    ])
    expect(distinct(tariffs.map((tariff) => tariff.trialInterval))).toEqual([3, 7])
    expect(distinct(tariffs.map((tariff) => tariff.trialInterval && tariff.phases[0].amount))).toEqual([
      100, 300, 499, 1000, 1742,
    ])
  })

  test.each(['JPY', 'KRW', 'PLN'])('holds week, month and trial tariffs in %s', (currency) => {
    const kinds = Object.values(catalogueIn(currency))
      .flatMap((set) => set.tariffs)
      .map((tariff) => (tariff.trialInterval ? 'trial' : tariff.period))
    expect(new Set(kinds)).toEqual(new Set(['week', 'month', 'trial']))
  })
})
