"""The screens and dialogs. They wire widgets to workers."""
