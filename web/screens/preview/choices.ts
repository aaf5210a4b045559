import { withoutStega } from '#core/content/raw.ts'
import { plainText } from '#core/model/copy.ts'
import type { PreviewContent, PreviewOutline } from '#core/preview/model.ts'

const languageNames = new Intl.DisplayNames('en', { type: 'language' })

/** What a draft can be looked at in, besides its screens. An empty value is the default. */
export const choicesOf = ({
  languages,
  site,
  quiz,
}: PreviewContent): Pick<PreviewOutline, 'languages' | 'regions' | 'landings'> => ({
  languages: languages.map((value) => ({ value, title: languageNames.of(value) ?? value })),
  regions: site.regions.map(({ code, name }) => ({ value: code === 'default' ? '' : code, title: name })),
  landings: [
    { value: '', title: 'The usual landing page' },
    ...(quiz.landings ?? []).map(({ id, heading }) => ({
      value: id,
      title: `${id}: ${withoutStega(plainText(heading))}`,
    })),
  ],
})
