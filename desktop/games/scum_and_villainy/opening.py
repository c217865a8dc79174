"""This game's dialogs, for commands and buttons. Each is imported when it is first opened."""

from desktop.lazy import lazy


def _dialog(module: str, name: str) -> lazy:
    return lazy(f"{__package__}.{module}", f"{name}.ask")


harm = _dialog("harm_dialogs", "HarmDialog")
decide_fate = _dialog("questions", "CatastropheDialog")
name_trauma = _dialog("questions", "TraumaDialog")
resist = _dialog("harm_dialogs", "ResistDialog")
action_roll = _dialog("action_dialog", "ActionRollDialog")
recover = _dialog("recover_dialog", "RecoverDialog")
patch = _dialog("patch_dialog", "PatchDialog")
choose_activity = _dialog("downtime_tab", "ActivityChooser")
advance = _dialog("advancement", "AdvanceDialog")
advance_crew = _dialog("advancement", "CrewAdvanceDialog")
award_xp = _dialog("advancement", "AwardDialog")
give_cred = _dialog("giving", "CredDialog")
choose_ship = _dialog("crew_dialogs", "ShipDialog")
start_job = _dialog("crew_dialogs", "JobDialog")
take_heat = _dialog("crew_dialogs", "HeatDialog")
begin_downtime = _dialog("crew_dialogs", "BeginDowntimeDialog")
end_downtime = _dialog("crew_dialogs", "EndDowntimeDialog")
take_activity = lazy(f"{__package__}.activities", "take_activity")
follow_up = lazy(f"{__package__}.questions", "follow_up")
