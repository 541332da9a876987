/** Drops files and folders on the window. */
export async function drop({ page }, files) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data });
  }
}

/** The rows of a table, each as the text of its cells that hold no button. */
export function rowsOf({ page }, name) {
  return page
    .getByRole('table', { name, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) =>
        [...cells]
          .filter((cell) => !cell.querySelector('button'))
          .map((cell) => cell.textContent)
          .join(' | '),
      ),
    );
}
