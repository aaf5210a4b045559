import { DocumentIcon } from '@sanity/icons/Document'
import { createElement, type ComponentType } from 'react'
import { useClient, useSchema } from 'sanity'
import { styled } from 'styled-components'
import { apiVersion } from '../api-version.ts'

const Frame = styled.span`
  flex: none;
  display: grid;
  place-items: center;
  width: 36px;
  height: 36px;
  overflow: hidden;
  border-radius: 6px;
  font-size: 21px;
  color: var(--card-muted-fg-color);
  background: var(--card-muted-bg-color);
  box-shadow: inset 0 0 0 1px var(--card-border-color);
  img {
    width: 32px;
    height: 32px;
    object-fit: contain;
  }
`

/** The screen's picture, or else the icon of its type. */
export function Thumbnail({ type, picture, icon }: { type: string; picture?: string; icon?: ComponentType }) {
  const { apiHost, projectId, dataset } = useClient({ apiVersion }).config()
  const schema = useSchema()
  const file = picture?.replace(/^image-(.*)-(\w+)$/, '$1.$2')
  const host = apiHost.replace('https://api.', 'https://cdn.')
  return (
    <Frame aria-hidden>
      {file ? (
        <img alt="" loading="lazy" src={`${host}/images/${projectId}/${dataset}/${file}?w=72&h=72&fit=max`} />
      ) : (
        createElement(icon ?? schema.get(type)?.icon ?? DocumentIcon)
      )}
    </Frame>
  )
}
