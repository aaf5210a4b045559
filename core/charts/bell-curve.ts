import { clamp, lineThrough, shapeThrough } from './geometry.ts'

const mean = 100
const deviation = 15
const lowest = 48
const highest = 152
const ticks = [55, 70, 85, 100, 115, 130, 145]

/** 1 at the mean. */
const heightAt = (score: number) => Math.exp(-(((score - mean) / deviation) ** 2) / 2)

/** The share of the scale's scores below this one, as a whole number from 1 to 99. */
export function percentileOf(score: number): number {
  const slices = 200
  const width = (clamp(score, lowest, highest) - mean) / slices
  let area = 0
  for (let slice = 0.5; slice < slices; slice++) area += heightAt(mean + slice * width) * width
  return clamp(Math.round(50 + (100 * area) / (deviation * Math.sqrt(2 * Math.PI))), 1, 99)
}

/** The IQ scale's curve, filling a box. A score off the scale is marked at the nearer edge. */
export function bellCurve(score: number, { width, height }: { width: number; height: number }) {
  const pointAt = (value: number) => ({
    x: ((value - lowest) / (highest - lowest)) * width,
    y: height * (1 - heightAt(value)),
  })
  const pointsUpTo = (end: number) =>
    Array.from({ length: 105 }, (_, index) => pointAt(lowest + ((end - lowest) * index) / 104))
  const areaUpTo = (end: number) =>
    shapeThrough([{ x: 0, y: height }, ...pointsUpTo(end), { x: pointAt(end).x, y: height }])
  const marked = clamp(score, lowest, highest)

  return {
    line: lineThrough(pointsUpTo(highest)),
    area: areaUpTo(highest),
    areaBelowMark: areaUpTo(marked),
    mark: pointAt(marked),
    ticks: ticks.map((value) => ({ value, ...pointAt(value) })),
  }
}
