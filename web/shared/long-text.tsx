import type { LongText, Paragraph } from '#core/model/copy.ts'
import { CopyText } from './copy-text.tsx'
import styles from './long-text.module.css'

const listTags = { bullet: 'ul', number: 'ol' } as const
const blockTags = { normal: 'p', h2: 'h2', h3: 'h3' } as const

function runsOf(text: LongText): [Paragraph, ...Paragraph[]][] {
  const runs: [Paragraph, ...Paragraph[]][] = []
  for (const paragraph of text) {
    const run = runs.at(-1)
    if (paragraph.style in listTags && run?.[0].style === paragraph.style) run.push(paragraph)
    else runs.push([paragraph])
  }
  return runs
}

function Run({ run }: { run: [Paragraph, ...Paragraph[]] }) {
  const { style, spans } = run[0]
  if (style === 'bullet' || style === 'number') {
    const List = listTags[style]
    return (
      <List>
        {run.map((item, index) => (
          <li key={index}>
            <CopyText copy={item.spans} />
          </li>
        ))}
      </List>
    )
  }
  const Block = blockTags[style]
  return (
    <Block>
      <CopyText copy={spans} />
    </Block>
  )
}

export function LongTextView({ text }: { text: LongText }) {
  return (
    <div className={styles.text}>
      {runsOf(text).map((run, index) => (
        <Run key={index} run={run} />
      ))}
    </div>
  )
}
