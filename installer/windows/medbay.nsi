; Installs for one user, so it needs no administrator. __init__.py defines the capitalised values.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Medbay"
BrandingText "Medbay ${VERSION}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Medbay"

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Medbay"

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Medbay ${VERSION} for you alone, and needs no \
    administrator.$\n$\nYour campaigns and their backups stay as they are."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Medbay.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Medbay. Your campaigns and their backups stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing, nor replaced.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL "Close Medbay first." /SD IDCANCEL IDRETRY'
      Abort "Medbay is running, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed Medbay.exe
  !insertmacro WaitUntilClosed medbay-cli.exe
  ; Only the old version's uninstaller knows the old version's files.
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  SetOutPath "$DOCUMENTS"  ; the shortcut's working folder
  CreateShortcut "$SMPROGRAMS\Medbay.lnk" "$INSTDIR\Medbay.exe"

  WriteRegStr HKCU "${CLASSES}\.medbay" "" "Medbay.Campaign"
  WriteRegStr HKCU "${CLASSES}\Medbay.Campaign" "" "Medbay campaign"
  WriteRegStr HKCU "${CLASSES}\Medbay.Campaign\DefaultIcon" "" "$INSTDIR\Medbay.exe,0"
  WriteRegStr HKCU "${CLASSES}\Medbay.Campaign\shell\open\command" "" '"$INSTDIR\Medbay.exe" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${LISTING}" DisplayName "Medbay"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Medbay.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed Medbay.exe
  !insertmacro WaitUntilClosed medbay-cli.exe
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Medbay.lnk"
  DeleteRegKey HKCU "${CLASSES}\.medbay"
  DeleteRegKey HKCU "${CLASSES}\Medbay.Campaign"
  DeleteRegKey HKCU "${LISTING}"
  ${NotifyShell_AssocChanged}
SectionEnd
