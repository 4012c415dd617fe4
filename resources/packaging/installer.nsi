; The per-user installer of the folder build. build_all.py defines VERSION, FOLDER, ICON and OUTPUT.
; Not every NSIS can make a 64-bit installer, and a 32-bit one does as well on Windows.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Unicode true
!endif
!include MUI2.nsh
!include WordFunc.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\guessgame"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\guessgame.exe"

Name "guessgame"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; By default a silent installer skips what it cannot write, and reports success.
AllowSkipFiles off
; The scores are in $LOCALAPPDATA\guessgame, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\guessgame"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE TradChinese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "guessgame"
VIAddVersionKey /LANG=0 FileDescription "guessgame installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The guessgame developers, MIT licence"

; A program that is running cannot be opened for writing. Then nothing is changed, and the status is 2.
!macro RequireClosed program
    StrCpy $0 "$INSTDIR\${program}"
    ${DoWhile} ${FileExists} $0
        ClearErrors
        FileOpen $1 $0 a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(^FileError_NoIgnore)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Only what an installer put there, in case the folder holds other things too.
!macro RemoveProgram
    !insertmacro RequireClosed guessgame.exe
    !insertmacro RequireClosed guessgame-cli.exe
    ${If} ${FileExists} "$INSTDIR\_internal\guessgame\*.*"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "$INSTDIR\guessgame.exe"
    Delete "$INSTDIR\guessgame-cli.exe"
!macroend

; Given a /D= that it cannot use, such as a drive that is not there, NSIS takes the usual folder without a word.
Function .onInit
    System::Call 'kernel32::GetCommandLine() t .r0' ; $CMDLINE has lost its /D=.
    ClearErrors
    ${WordFind} $0 "/D=" "E+1}" $1
    ${IfNot} ${Errors}
    ${AndIf} ${Silent}
        StrCpy $2 $INSTDIR
        StrCpy $INSTDIR $1 ; Read back from $INSTDIR, both paths are tidied alike.
        ${If} $INSTDIR != $2
            Abort
        ${EndIf}
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\guessgame.lnk" "$INSTDIR\guessgame.exe"
    WriteRegStr HKCU "${KEY}" DisplayName "guessgame"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\guessgame.exe"
    WriteRegStr HKCU "${KEY}" Publisher "The guessgame developers"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\guessgame.lnk"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
