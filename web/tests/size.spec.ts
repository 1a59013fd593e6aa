import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

test('the whole site is under 600 KB with gzip', () => {
  const files = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  console.log(`${files.length} files, ${Math.round(bytes / 1000)} KB`);
  expect(files.some(({ name }) => name.endsWith('.wasm'))).toBe(true);
  expect(bytes).toBeLessThan(600_000);
});
