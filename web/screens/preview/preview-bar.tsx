import type { PreviewAddress } from '#core/preview/address.ts'
import type { PreviewScreen } from '#core/preview/model.ts'
import { choicesOf } from './choices.ts'
import type { Draft } from './use-draft.ts'
import styles from './preview.module.css'

interface Props {
  draft: Draft
  screen: PreviewScreen
  address: PreviewAddress
  go(change: PreviewAddress): void
}

const day = new Intl.DateTimeFormat('en', { dateStyle: 'medium' })

/** Outside the Studio: says that this is a draft, and leads to any of its screens. */
export function PreviewBar({ draft, screen, address, go }: Props) {
  const { languages, regions, landings } = choicesOf(draft)
  const pickers = [
    {
      field: 'arm',
      label: 'Experiment arm',
      choices: ('arms' in draft && draft.arms) || [],
      value: address.arm,
    },
    { field: 'language', label: 'Language', choices: languages, value: draft.language },
    { field: 'region', label: 'Region', choices: regions, value: address.region },
    { field: 'landing', label: 'Landing variant', choices: landings, value: address.landing },
  ]
  const groups = [...new Set(draft.screens.map(({ group }) => group))]
  return (
    <aside className={styles.bar} aria-label="Preview" lang="en">
      <p>
        <strong>Draft preview.</strong> Nothing is saved or charged.
        {'expiresAt' in draft && ` The link works until ${day.format(new Date(draft.expiresAt))}.`}
      </p>
      <div>
        <select
          aria-label="Screen"
          value={screen.key}
          onChange={({ target }) => go({ screen: target.value })}
        >
          {groups.map((group) => (
            <optgroup key={group} label={group}>
              {draft.screens
                .filter((each) => each.group === group)
                .map(({ key, title, detail }) => (
                  <option key={key} value={key}>
                    {detail ? `${title} (${detail})` : title}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        {pickers
          .filter(({ choices }) => choices.length > 1)
          .map(({ field, label, choices, value }) => (
            <select
              key={field}
              aria-label={label}
              value={value ?? ''}
              onChange={({ target }) => go({ [field]: target.value })}
            >
              {choices.map((choice) => (
                <option key={choice.value} value={choice.value}>
                  {choice.title}
                </option>
              ))}
            </select>
          ))}
      </div>
    </aside>
  )
}
