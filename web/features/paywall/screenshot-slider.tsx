import { useRef } from 'react'
import type { Image } from '#core/model/copy.ts'
import { backIcon, forwardIcon, Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Picture } from '#web/shared/picture.tsx'
import styles from './sections.module.css'

const slideWidth = 220

export function ScreenshotSlider({ images }: { images: Image[] }) {
  const t = useT()
  const track = useRef<HTMLDivElement>(null)
  const slide = (direction: number) => track.current?.scrollBy({ left: direction * slideWidth })
  return (
    <>
      <div
        ref={track}
        className={styles.slides}
        role="group"
        aria-label={t('paywall.screenshots')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the arrow keys scroll it once it has focus
        tabIndex={0}
      >
        {images.map((image, index) => (
          <Picture key={index} image={image} width={slideWidth} lazy />
        ))}
      </div>
      {images.length > 1 && (
        <div className={styles.arrows} data-fits={images.length <= 5 || undefined}>
          <button type="button" aria-label={t('paywall.previousScreenshot')} onClick={() => slide(-1)}>
            <Icon path={backIcon} size={20} />
          </button>
          <button type="button" aria-label={t('paywall.nextScreenshot')} onClick={() => slide(1)}>
            <Icon path={forwardIcon} size={20} />
          </button>
        </div>
      )}
    </>
  )
}
