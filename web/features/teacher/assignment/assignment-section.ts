// What the teachers' page does with assignments: makes them, keeps them and gives them out.
import { signal } from '@preact/signals-core';
import { type Assignment, packAssignment } from '../../../services/assignment/assignment.js';
import { Refusal } from '../../../services/state/refusal.js';
import type { FeatureContext } from '../../feature.js';
import { assignmentEmbedView, type EmbedRoute } from '../embed-view.js';
import { AssignmentForm } from './assignment-form.js';
import { formView } from './form-view.js';
import { assignmentIn, assignmentLink } from './link.js';
import { fromLinkView, listView } from './list-view.js';
import { SavedAssignments } from './saved-assignments.js';
import { shareView } from './share-view.js';

export { default as assignmentStyles } from './assignment.css?inline';

interface Tools {
  /** The problems and variants to choose from. */
  problemIds(): string[];
  /** `onDone` gets the variant, or nothing if the maker was closed. */
  makeVariant(onDone: (id?: string) => void): void;
  scorm: { isOffered(): boolean; open(assignment: Assignment): unknown };
}

export function createAssignmentSection(context: FeatureContext, tools: Tools) {
  const { app, core, overlays } = context;
  const saved = new SavedAssignments(app.storage);
  const removed = signal<Assignment[]>([]);
  const families = signal<string[]>([]);
  const route = signal<EmbedRoute>('iframe');
  /** By id, or by '' for the new one. A form that is closed unsaved opens as it was left. */
  const forms = new Map<string, AssignmentForm>();

  function showForm(form: AssignmentForm, onSave: () => void): void {
    const onMakeVariant = () =>
      tools.makeVariant((id) => {
        if (id) form.setTicked(id, true);
        showForm(form, onSave);
      });
    const isSaved = saved.get(form.state.id) !== undefined;
    const own = app.problems.request(form.state.problems);
    const offered = [...new Set([...tools.problemIds(), ...own])];
    const props = { form, offered, isSaved, onMakeVariant, onSave };
    const render = () => formView(context.t, { ...props, families: families.value });
    overlays.openDialog({ name: 'assign', title: isSaved ? 'assign.edit' : 'assign.new', render });
  }

  async function openForm(original?: Assignment): Promise<void> {
    const key = original?.id ?? '';
    const form = forms.get(key) ?? new AssignmentForm(original);
    forms.set(key, form);
    showForm(form, () => {
      const assignment = form.finish();
      if (!assignment) return revealFault();
      forms.delete(key);
      saved.save(assignment);
      void share(assignment);
    });
    // They only make a line of help more exact.
    families.value = await core.call('families', []).catch(() => []);
  }

  function revealFault(): void {
    const first = () => context.root.querySelector('dialog .refusal:not(:empty)');
    requestAnimationFrame(() => first()?.scrollIntoView({ block: 'center' }));
  }

  async function share(assignment: Assignment): Promise<void> {
    const { siteUrl: site = '', page } = context;
    const packed = await packAssignment(assignment);
    function openEmbed(): void {
      const onRoute = (chosen: EmbedRoute) => {
        route.value = chosen;
      };
      const props = { site, packed, title: assignment.title, onRoute, onCopy: overlays.copy };
      const render = () => assignmentEmbedView(context.t, { ...props, route: route.value });
      overlays.openDialog({ name: 'embed', title: 'embed.title', render, onClose: show });
    }
    function show(): void {
      const render = () =>
        shareView(context.t, {
          assignment,
          link: assignmentLink(site, packed, context.t.locale),
          onCopy: overlays.copy,
          onEmbed: page?.isSingleFile ? undefined : openEmbed,
          onScorm: tools.scorm.isOffered() ? () => tools.scorm.open(assignment) : undefined,
        });
      overlays.openDialog({ name: 'assign-share', title: 'assign.share', render });
    }
    show();
  }

  /** The link's assignment opens in the form, so the teacher sees it before it replaces a saved one. */
  function openFromLink(): void {
    const refusal = new Refusal();
    async function onText(text: string): Promise<void> {
      const content = await assignmentIn(text);
      if (!('value' in content)) return text.trim() ? refusal.show(content) : refusal.withdraw();
      forms.delete(content.value.id);
      await openForm(content.value);
    }
    const render = () => fromLinkView(context.t, refusal.reason, onText);
    overlays.openDialog({ name: 'assign-link', title: 'assign.from-link', render });
  }

  const view = () =>
    listView(context.t, {
      assignments: saved.all,
      isUnsaved: saved.isUnsaved,
      removed: removed.value.at(-1),
      onNew: () => openForm(),
      onFromLink: openFromLink,
      onShare: share,
      onEdit: openForm,
      onRemove(assignment) {
        saved.remove(assignment.id);
        removed.value = [...removed.value, assignment];
      },
      onUndo() {
        const last = removed.value.at(-1);
        if (last && !saved.get(last.id)) saved.save(last);
        removed.value = removed.value.slice(0, -1);
      },
    });

  /** An assignment is a link to the site, and an exercise has no tools that could open its answers. */
  const isOffered = () => context.siteUrl !== undefined && !app.options.exercise;

  return { isOffered, view };
}
