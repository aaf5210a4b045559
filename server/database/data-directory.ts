import { accessSync, closeSync, constants, mkdirSync, openSync } from 'node:fs'
import path from 'node:path'
import { tryLock } from 'fs-native-extensions'
import { errorCode, StartupError } from '../platform/startup-error.ts'

const causes: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOTDIR: 'part of that path is a file',
  EEXIST: 'it is a file',
  ENOSPC: 'the disk is full',
  ENOENT: 'it cannot be created',
}

// Node's recursive mkdir never returns where a parent exists but answers ENOENT, as /proc does.
function makeFolder(folder: string): void {
  try {
    accessSync(folder)
  } catch {
    makeFolder(path.dirname(folder))
    mkdirSync(folder, { mode: 0o700 })
  }
}

function openLockFile(dataDir: string): number {
  try {
    makeFolder(dataDir)
    accessSync(dataDir, constants.W_OK)
    return openSync(path.join(dataDir, 'lock'), 'a')
  } catch (error) {
    const code = errorCode(error) ?? 'unknown cause'
    throw new StartupError(
      `Cannot write to DATA_DIR ${dataDir} (${causes[code] ?? code}): set DATA_DIR to a folder you can write to.`,
    )
  }
}

/**
 * A second process on the same folder would corrupt it. The kernel holds this lock, so it is free the
 * moment its owner dies. Returns the function that releases it.
 */
export function lockDataDirectory(dataDir: string): () => void {
  const descriptor = openLockFile(dataDir)
  if (tryLock(descriptor)) return () => closeSync(descriptor)
  closeSync(descriptor)
  throw new StartupError(
    `Another Funnelwright process is using DATA_DIR ${dataDir}: stop it, or set DATA_DIR to another folder.`,
  )
}
