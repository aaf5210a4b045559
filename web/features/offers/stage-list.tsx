import { checkIcon, Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import type { Stage } from './upsell-slice.ts'
import styles from './stage-list.module.css'

export function StageList({ stages, activeIndex }: { stages: Stage[]; activeIndex: number }) {
  const t = useT()
  return (
    <ol className={styles.stages} aria-label={t('offers.stages')}>
      {stages.map(({ label, number }, index) => (
        <li
          key={index}
          aria-current={index === activeIndex ? 'step' : undefined}
          data-done={index < activeIndex || undefined}
        >
          {index < activeIndex ? (
            <span className={styles.mark} role="img" aria-label={t('offers.done')}>
              <Icon path={checkIcon} size={16} />
            </span>
          ) : (
            <span key="number" className={styles.mark} aria-hidden="true">
              {index + 1}
            </span>
          )}
          <span>{t(`offers.${label}`, { number })}</span>
        </li>
      ))}
    </ol>
  )
}
