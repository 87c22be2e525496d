; The installer. The build defines VERSION, OUTPUT, FILES (the folder to install), KILOBYTES,
; PYTHON_DLL (its path in that folder) and PIECES (the pictures, and the list of what to remove).

Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Sueca Torneio"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "Desinstalar.exe"
!define FILE_TYPE "SuecaTorneio.Torneio"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\SuecaTorneio"
!define WINDOWS_10_1809 17763
!define ASSOCIATIONS_CHANGED 0x08000000

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "${NAME} ${VERSION}"
ShowInstDetails nevershow
ShowUninstDetails nevershow

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=2070 ProductName "${NAME}"
VIAddVersionKey /LANG=2070 FileDescription "Instalação do ${NAME}"
VIAddVersionKey /LANG=2070 FileVersion "${VERSION}"
VIAddVersionKey /LANG=2070 LegalCopyright ""

; The Portuguese that comes with NSIS has Brazilian forms and old spellings, so each page has ours.
!define MUI_ICON "${PIECES}/program.ico"
!define MUI_UNICON "${PIECES}/program.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PIECES}/side.bmp"

!define MUI_WELCOMEPAGE_TITLE "Instalar o ${NAME}"
!define MUI_WELCOMEPAGE_TEXT "O ${NAME} organiza um torneio de sueca, das inscrições à \
    classificação final.$\n$\nA instalação não precisa de Internet nem de palavra-passe de \
    administrador. Se já tiver o programa, este é atualizado e os seus torneios ficam como \
    estão.$\n$\nClique em Seguinte para continuar."
!insertmacro MUI_PAGE_WELCOME

!define MUI_PAGE_HEADER_TEXT "Pasta do programa"
!define MUI_PAGE_HEADER_SUBTEXT "Escolha onde fica instalado o ${NAME}."
!define MUI_DIRECTORYPAGE_TEXT_TOP "A pasta sugerida serve quase sempre. Clique em Instalar."
!define MUI_DIRECTORYPAGE_TEXT_DESTINATION "Pasta"
!insertmacro MUI_PAGE_DIRECTORY

!define MUI_PAGE_HEADER_TEXT "A instalar"
!define MUI_PAGE_HEADER_SUBTEXT "Aguarde um momento, por favor."
!define MUI_INSTFILESPAGE_ABORTHEADER_TEXT "Instalação interrompida"
!define MUI_INSTFILESPAGE_ABORTHEADER_SUBTEXT "O programa não foi instalado."
!insertmacro MUI_PAGE_INSTFILES

!define MUI_FINISHPAGE_TITLE "O ${NAME} está instalado"
!define MUI_FINISHPAGE_TEXT "Encontra-o no menu Iniciar e no ambiente de trabalho. Também pode \
    abrir um torneio com um duplo clique no seu ficheiro.$\n$\nNo programa, a tecla F1 abre o \
    manual."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Abrir agora o ${NAME}"
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "Desinstalar o ${NAME}"
!define MUI_PAGE_HEADER_SUBTEXT "Os seus torneios não são apagados."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "O programa vai ser removido deste computador. Os torneios e \
    as cópias de segurança ficam onde estão."
!define MUI_UNCONFIRMPAGE_TEXT_LOCATION "Pasta:"
!insertmacro MUI_UNPAGE_CONFIRM

!define MUI_PAGE_HEADER_TEXT "A desinstalar"
!define MUI_PAGE_HEADER_SUBTEXT "Aguarde um momento, por favor."
!define MUI_INSTFILESPAGE_FINISHHEADER_TEXT "O ${NAME} foi desinstalado"
!define MUI_INSTFILESPAGE_FINISHHEADER_SUBTEXT "Os seus torneios ficaram onde estavam."
!define /redef MUI_INSTFILESPAGE_ABORTHEADER_TEXT "Desinstalação interrompida"
!define /redef MUI_INSTFILESPAGE_ABORTHEADER_SUBTEXT "O programa continua instalado."
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE Portuguese

; Windows lets nobody write to a library that a running program has loaded.
!macro WaitUntilClosed FOLDER
    ${DoWhile} ${FileExists} "${FOLDER}\${PYTHON_DLL}"
        ClearErrors
        FileOpen $0 "${FOLDER}\${PYTHON_DLL}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "O ${NAME} está aberto. Feche-o e tente de novo." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} ${WINDOWS_10_1809}
        MessageBox MB_ICONSTOP "O ${NAME} precisa do Windows 10 (versão 1809 ou mais recente) \
            ou do Windows 11." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

; Tried before the earlier version is removed, so that a bad choice leaves it working.
Function RequireWritableFolder
    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "Não tem permissão para escrever em $INSTDIR. Abra de novo a \
            instalação e aceite a pasta sugerida." /SD IDOK
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

; Only its own uninstaller knows which files it had.
Function RemoveEarlierVersion
    ReadRegStr $1 HKCU "${LISTING}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\${UNINSTALLER}"
        !insertmacro WaitUntilClosed $1
        ExecWait '"$1\${UNINSTALLER}" /S _?=$1'
        Delete "$1\${UNINSTALLER}"
        RMDir $1
    ${EndIf}
FunctionEnd

Section
    SetDetailsPrint none
    !insertmacro WaitUntilClosed $INSTDIR
    Call RequireWritableFolder
    Call RemoveEarlierVersion

    ; Listed first, so that an installation that is cut short can still be removed.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1

    File /r "${FILES}/*"

    ; A shortcut starts in the last folder named here.
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
    CreateShortcut "$DESKTOP\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.sueca" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Torneio de sueca"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    System::Call "shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)"
SectionEnd

Section Uninstall
    SetDetailsPrint none
    !insertmacro WaitUntilClosed $INSTDIR

    ; File by file, never a whole folder: a tournament may have been saved in any of them.
    !include /CHARSET=UTF8 "${PIECES}/removal.nsh"
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir $INSTDIR

    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "$DESKTOP\${NAME}.lnk"
    DeleteRegKey HKCU "${LISTING}"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    ReadRegStr $0 HKCU "${CLASSES}\.sueca" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.sueca"
    ${EndIf}
    System::Call "shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)"
SectionEnd
