"""Other programs' files and Medbay's own exports. Nothing here touches a campaign."""
