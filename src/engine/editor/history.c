/* Takes an editor's document into its revisions, and back out of them. */
#include "engine/editor/parts.h"

Source editor_packed(const Editor *editor)
{
	return (Source){editor->path, editor->revisions.bytes, editor->revisions.size};
}

bool editor_snapshot(Editor *editor, bool always)
{
	const EditorKind *kind = editor->kind;
	char *bytes;
	size_t size;
	FILE *out = mem_stream(&bytes, &size);
	kind->pack(editor->document, out);
	fclose(out);
	if (kind->inspect)
		kind->inspect(editor->document);
	return revisions_commit(&editor->revisions, bytes, size, &editor->vim.before, always);
}

bool editor_unpack(Editor *editor, const Source *packed)
{
	Diags ignored = {0};
	bool sound = editor->kind->unpack(editor->document, packed, &ignored);
	diags_free(&ignored);
	return sound;
}

bool editor_revert(Editor *editor, int step, Places *places)
{
	if (!revisions_step(&editor->revisions, step, places))
		return false;
	Source now = editor_packed(editor);
	editor_unpack(editor, &now);
	editor_reload(editor);
	return true;
}

bool editor_is_modified(const Editor *editor)
{
	Source now = editor_packed(editor);
	return !source_equal(&now, &editor->saved);
}
