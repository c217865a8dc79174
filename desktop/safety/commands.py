"""The commands of the File menu's safety section, which the notice bar offers too."""

from desktop.lazy import lazy

save_copy = lazy(f"{__package__}.copies", "save_copy")
carry_on = lazy(f"{__package__}.copies", "carry_on")
check = lazy(f"{__package__}.upkeep_dialogs", "CheckDialog.ask")
compact = lazy(f"{__package__}.upkeep_dialogs", "CompactDialog.ask")

get_back = lazy(f"{__package__}.copies", "get_back")
