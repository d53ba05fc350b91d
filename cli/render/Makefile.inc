cli_sources += \
	cli/render/column_choice.c cli/render/column_choice.h \
	cli/render/columns.c cli/render/columns.h \
	cli/render/data_table.c cli/render/data_table.h \
	cli/render/document.c cli/render/document.h \
	cli/render/explain.c cli/render/explain.h \
	cli/render/explain_json.c cli/render/explain_json.h \
	cli/render/explain_sharing.c cli/render/explain_sharing.h \
	cli/render/heap_tables.c cli/render/heap_tables.h \
	cli/render/labels.c cli/render/labels.h \
	cli/render/line_views.c \
	cli/render/listing.c cli/render/listing.h \
	cli/render/markdown_table.c \
	cli/render/page.c cli/render/page.h \
	cli/render/selection.c cli/render/selection.h \
	cli/render/sentences.c cli/render/sentences.h \
	cli/render/source_files.c cli/render/source_files.h \
	cli/render/table.c cli/render/table.h \
	cli/render/text_table.c \
	cli/render/tree_views.c \
	cli/render/views.c cli/render/views.h
