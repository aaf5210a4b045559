import type { Review } from '#core/model/copy.ts'
import { useT } from './page-context.tsx'
import { SampleMark } from './sample-mark.tsx'
import { useGenuine } from './use-genuine.ts'
import styles from './social-proof.module.css'

const star = 'M10 1.5l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9L10 14.9l-5.3 2.8 1.1-5.9-4.3-4.1 5.9-.8z'

export function ReviewCard({ review }: { review: Review }) {
  const t = useT()
  const isGenuine = useGenuine()
  if (!isGenuine(review)) return null
  return (
    <figure className={styles.review}>
      <div className={styles.reviewTop}>
        <svg
          width="104"
          height="19"
          viewBox="0 0 110 20"
          role="img"
          aria-label={t('shell.rating', { rating: review.rating })}
        >
          {[0, 1, 2, 3, 4].map((index) => (
            <path
              key={index}
              d={star}
              transform={`translate(${index * 22})`}
              fill={index < Math.round(review.rating) ? 'var(--yellow)' : 'var(--line)'}
            />
          ))}
        </svg>
        {review.sample && <SampleMark />}
      </div>
      <blockquote>
        {review.title && <strong>{review.title}</strong>}
        <p>{review.text}</p>
      </blockquote>
      <figcaption>{[review.author, review.incentive].filter(Boolean).join(' · ')}</figcaption>
    </figure>
  )
}
