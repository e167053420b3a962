import axe from 'axe-core';

/** What axe finds wrong with the page as it is now. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const report = await page.evaluate(() => window.axe.run());
  return report.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
