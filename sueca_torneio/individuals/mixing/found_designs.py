"""Rounds in which nobody meets anybody twice, for sizes where no finite field gives as many.

Each line is a round, each word a table, and each character a player. The comment above a schedule
has the arguments with which `python -m installer.designs` finds it again.
"""

from string import ascii_letters, digits

PLAYERS = ascii_letters + digits

# By the number of tables, and their size.
FOUND = {
    # 6 4 7 313
    (6, 4): """
        abdr cimn elqx fksw ghov jptu
        acgq bhlm dkpx ejrw fnuv iost
        aefo biux chpw dlsv gjkm nqrt
        ahtx bnow ckrv degu fijl mpqs
        aipv bces dhjn fmrx gltw koqu
        akln bfgp cjox diqw emtv hrsu
        amuw bjqv cdft ehik gnsx lopr
    """,
    # 7 4 9 58
    (7, 4): """
        abey cglt dkpq fnsx hmrA iouB jvwz
        acdA biks emuw fjpr goqz hntB lvxy
        afow blpu crxB dehs gjkn iqvA mtyz
        agix bjtA cmop dlnw ekzB fhqy rsuv
        ahju bcfz dotv elqr gmsB inpy kwxA
        akrt bqwB cenv dfgu hpxz ijlm osyA
        alsz bnor chiw djyB egpA fkmv qtux
        amnq bghv ckuy dirz ejox flAB pstw
        apvB bdmx cjqs efit grwy hklo nuzA
    """,
    # 8 4 10 3667
    (8, 4): """
        ackx bdlw egot fhps iuBC jvAD mqyF nrzE
        adoC bcpD ehky fglz iqtA jrsB muxE nvwF
        aeAE bfBF chtw dgsx inyD jmzC klqr opuv
        afru beqv cgyC dhzD ijwx kpAF loBE mnst
        agiv bhju cemr dfnq kwDE lxCF oszA ptyB
        ahnB bgmA cfiE dejF ksvC ltuD orwy pqxz
        ajly bikz csuF dtvE enpC fmoD gqwB hrxA
        ampw bnox cvzB duyA eils fjkt grDF hqCE
        aqsD brtC clnA dkmB euwz fvxy gjpE hioF
        atzF bsyE cjoq dipr exBD fwAC gknu hlmv
    """,
    # 9 4 10 5309
    (9, 4): """
        acfD blxJ dsyF epuI gmBG hkot iqAH jnwE rvzC
        adiB bqwF cnCI ekzG fmrs goyH hluE jtvJ pxAD
        ahjy bkBI clor dtwG esDE fnxH gqCJ ipvF muzA
        akwJ bdeC ctzF fovI glps hnAG imxE jrBH quyD
        alAI bgiz csxG dkpq emwH ftCE hrDJ jouF nvyB
        ampt bruG cqBE dlvH eoAJ fhiw gnDF jszI kxyC
        aozE btDH cmyJ dfgu elBF hqxI iknr jpCG svwA
        aqvG bnos ckuH drAE egjx fpBJ hmCF ityI lwzD
        arxF bcjA dmDI enqt flyG gkvE hpzH isuJ owBC
        asCH bpyE cehv dnzJ fkAF grwI ioDG jlmq tuxB
    """,
    # 10 4 13 1542
    (10, 4): """
        abCM cmFJ dltv ekqy fjAB girx huHN noDL pzGI swEK
        acry boBN dmHI elsx fknp gjDM hiGJ qzEL twAC uvFK
        adGK bcAD emuw flrz gkBC hjsy ivIN nqHJ opEM txFL
        aeIJ bdsz cpCN fmty gloq hkAE ijHK nrFM uxBD vwGL
        afvx beHL cdBE gmns hlCD iktz jwJN orIK pqAF uyGM
        aguz bfJK cent dqDN hmpr ilBF jkIL osAG vyCE wxHM
        ahot bgwy cfIM deCF imDE jlnu kxKN psJL qrBG vzAH
        aiqs bhnv cgKL dfou erEN jmCG klJM ptBH wzDF xyAI
        ajEF bipu chxz dgAJ efDG kmov lyLN nwBI qtKM rsCH
        akDH bjrt ciow dhLM egpv fsFN lmAK nxEG quCI yzBJ
        alpw bkFG cjqv diny ehBK fgEH mzMN oxCJ ruAL stDI
        amBL blEI cksu djpx eiAM fhqw gtGN nzCK oyFH rvDJ
        anAN bmqx clGH dkrw ejoz fiCL ghFI pyDK svBM tuEJ
    """,
    # 11 4 13 2591
    (11, 4): """
        acjq bxCE dlpF eBIJ fsAP gzMN hrDQ inGR kvKO mouL twyH
        aegu bzBO chtJ dsyC foGI iAFM jwEP kqDN lvHQ mrKR npxL
        afrH bqwA cels dzEG gDKL huCP ioBN jtFQ kpIR mxMO nvyJ
        ahlo bjnD cGHM dqLP exKN fpBQ gyER itIO kszJ mvAC ruwF
        aizC bFGL cpKP dwJN eoAQ fxDR gkmn hsHO jryI luBM qtvE
        anIP buHN czLQ dvBR eiky fqFO glxA hpwG jsKM mDEJ ortC
        apvM bdkr cyDF emqG fCJK gtBP hnAN isEQ joHR lwLO uxzI
        asLR bfhv cnCO diuK etzD gpHJ jABG kxFP lrEN mwIQ oqyM
        atGN byKQ cuAR dhjx epEO fkwM govF irJL lCDI mzHP nqsB
        awBD bimp ckoE dAHI erMP fyLN gqCQ hzFR juJO lntK svxG
        axJQ btMR cgiw doDO ejvL fnuE hqIK kBCH lyGP msFN przA
        ayAO bgsI crxB dfmt enFH hELM ivDP jpCN kuGQ lqJR owzK
        aEFK boJP cvIN dnMQ ewCR fjlz grGO hmyB iqxH ktAL psuD
    """,
    # 12 4 15 2641
    (12, 4): """
        abfG cpqu dxNQ egnP hDOU iyBH jmsM kwSV ltvC ozLT rEFJ AIKR
        acjL blmR dzKU euxS fiDI gsOV hpry kvHT nqAB otJM wEGN CFPQ
        adyS bCJV ctzB ekmG fqRT ghlM ivwA jDEH nuFU opsN rIOQ xKLP
        aeoF bptD cwMP dfmO gCNU hxAG ilrL jvRV ksuB nyKT qEIS zHJQ
        agiR bBNT cdhI ersw fzPS jqQU kADJ louO myFV npvx tGHL CEKM
        ahnJ bxIU csvQ dgBG eqMV fpwC itFT jkoP lyzD mrHK uELR ANOS
        aklQ bioK cyJU dtwR ehCH frNV gqxD juGT mpzA nsIL vFMS BEOP
        amvP bhjS cCOT deiJ fstx gAEQ krRU lpBK nzGV oqwy uHIM DFLN
        aqtO bezE cDKV duAC flnH grST himN jwxB kpFI ovGU sJPR yLMQ
        arxz bnwQ cikE dDPT efjK gtuy hBFR lsSU mqCL oAHV pGMO vIJN
        asCD bvLO celN dnoE fBMU gwzF hkqK iuQV jrtA mxJT pHRS yGIP
        auKN bdkM cmnS eALU fvyE gjpJ htPV iqsz lwIT orBC xFHO DGQR
        awHU bruP cfAF dpLV evBD gmoI hsET ijnO kxyC lqGJ tKQS zMNR
        aAMT bcgH dqrv eyOR fhoQ ipPU jzCI kntN lxEV muwD sFGK BJLS
        aBIV bsyA coxR djlF epQT fgkL huvz iCGS mtEU nrDM qHNP wJKO
    """,
    # 13 4 17 358
    (13, 4): """
        abvF cqQS dpNV eoIJ fnuG gmPT hlxD iktH jARZ rsMW wELX yCOU zBKY
        aczC bsJZ dqvG epLY foyD gnRS hmNW ilIK jkxE rtQT uHMX wFPU ABOV
        adRT bcwG eqOW fpJK govH hnQU imyE jlru kBSZ stNX xFMY zDPV ACIL
        aewH bdAD ctKZ fqIM gpzE hoST inOX jmJL klyF rvNY suRU xGQV BCPW
        afPX beSU cdxH gqKL hprw ioRV jnzF kmsv lCTZ tuOY yGIN AEQW BDJM
        agJN bfrx ceBE duLZ hqAF ipTU joPY knKM lmzG swIO tvSV yHRW CDQX
        ahLM bgQY cfTV dery iqsx jpSW koAG lntw mDUZ uvIP zHJO BFRX CEKN
        aiBG bhKO cgsy dfCF evMZ jqUV kpIQ loLN mnAH rzSX txJP uwTW DERY
        ajty biMN chIR dgUW efsz kqTX lpBH moux nEVZ rAKP vwJQ CGSY DFLO
        akVW bjCH ciLP dhtz egDG fwNZ lqJR mpMO norB sATY uyKQ vxUX EFIS
        alUY bkuz cjNO diJS ehVX fgtA mqrC npvy oFWZ sBLQ wxKR DHIT EGMP
        amKS blWX ckrD djMQ eiuA fhEH gxOZ nqNP opsC tBIU vzLR wyVY FGJT
        ansD bmIV clvA dkOP ejKT fiWY ghuB oqwz pGXZ rEJU tCMR xyLS FHNQ
        aoOQ bnLT cmXY dlsE ekNR fjvB girF hyPZ pqtD uCJV wAMS xzIW GHKU
        apxA botE cnJW dmwB elPQ fkLU gjIX hivC qHYZ rGOR sFKV uDNS yzMT
        aquE bpPR coMU dnIY emtF flOS gkwC hjsG izQZ rHLV vDKW xBNT yAJX
        arIZ bqyB cpuF doKX enxC fmQR glMV hkJY ijwD sHPS tGLW vEOT zANU
    """,
    # 15 4 19 5496
    (15, 4): """
        abgK ceDX dmT4 fB17 hswF iIR6 jnq0 kEOQ lvxW oCGJ pyU5 rMNS tuz3 ALPY HVZ2
        acBV bkR2 dzZ7 ersI fquD gGP6 hloY iCMO jtvU mAEH nwS5 pQ34 xKL1 yJNW FTX0
        adpN btwI cE05 eSTY fnCL ghmx ikJ3 jsRZ lHO7 ovX6 qKUW rBD2 uMP1 yGV4 zAFQ
        aehR bvY0 cFHN dnV3 ftxA gI45 iWX2 jrwG klqB mouO pLS7 sz16 yMQT CKPZ DEJU
        afsJ bdCW clS3 eA07 grvE hHQ6 impZ jDNP kuwV nBFI oxT5 qMR4 tyL2 zKOX GUY1
        aixG bchL dfEY enMU gC27 jJS6 kor1 lFPR mwyX pDHK qzV5 sNOT tBQZ uvA4 IW03
        ajQ1 bsAU cyY7 dqrH eptC fFO6 gknX hBN4 iuLT lzDG mvR5 oP23 wJK0 xIMV ESWZ
        akS0 beqO cuxJ dF15 fTUZ gotD hiny jlK4 mIP7 pwY6 rLVX sCE3 vNQ2 zHMW ABGR
        alyI bB36 cgjT dx02 eHJP fpMX hvzC iKN5 kYZ4 mnsD oqwQ ruU7 tER1 AOSV FGLW
        amq3 bPQV ckzI deju fhG0 gpOW iE47 lLU6 nHRT oyAZ rtFJ sBX5 vDS1 wxCN KMY2
        anoE bmzJ cC46 dhkU ey13 fIKQ gqNY iwAD jLO5 lMZ0 prxR svV7 tGHX uFS2 BPTW
        arzT bxX7 cpqG doBL eEN6 fjmW gAM3 htKS isP0 kyCF luQ5 nO12 vIJZ wHU4 DRVY
        auXZ bEGM cmU2 dgsQ ewzL fH35 hVW1 iqvF jkpA lntN oKR7 ry06 xPS4 BJOY CDIT
        avHL bDZ5 cosM dRSX emBK fglw hjI2 irQY kGN7 nuW6 pJTV qAC1 tO04 xFU3 yzEP
        awW7 bopF cnAK dDM6 eilV fz24 gJLR hrOZ jxBE ktP5 mN01 qsyS uHIY vGT3 CQUX
        aA26 bfiS cwZ1 dGIO eoW4 guyB hJM5 jXY3 ksxH lmrC npvP qtT7 zNRU DLQ0 EFKV
        aCY5 bnr4 cQRW dlAJ efkv giH1 hqPX jFM7 mtV6 oISU pzB0 suGK wET2 xyDO LNZ3
        aDF4 blT1 cfrP dvyK eG25 gUV0 hpuE ijoz kmLM nJQ7 qxZ6 stWY wOR3 AINX BCHS
        aOPU bjyH cdit egFZ foNV hD37 kKT6 lps2 mGQS nxzY qEIL rAW5 uCR0 vwBM JX14
    """,
    # 6 5 6 185
    (6, 5): """
        abcde fnpxC goqyD hkruz ilsvA jmtwB
        agktC bhlpD cimqz djnrA efosB uvwxy
        ahnqw biorx cjksy dfltu egmpv zABCD
        aipyB bjquC cfrvD dgswz ehtxA klmno
        ajlxz bfmyA cgnuB dhovC eikwD pqrst
        amsuD bntvz copwA dkqxB elryC fghij
    """,
    # 10 5 9 232
    (10, 5): """
        abcde fghij klmno pqrst uvwxy zABCD EFGHI JKLMN OPQRS TUVWX
        akvGT blwHU cmxIV dnyEW eouFX fpALO gqBMP hrCNQ isDJR jtzKS
        amyKO bnuLP covMQ dkwNR elxJS frDFT gszGU htAHV ipBIW jqCEX
        aozIP bkAEQ clBFR dmCGS enDHO ftuNU gpvJV hqwKW irxLX jsyMT
        apwFQ bqxGR cryHS dsuIO etvEP fkBKV glCLW hmDMX inzNT joAJU
        aqANS brBJO csCKP dtDLQ epzMR flvIX gmwET hnxFU ioyGV jkuHW
        aruER bsvFS ctwGO dpxHP eqyIQ fmzJW gnAKX hoBLT ikCMU jlDNV
        asBHX btCIT cpDEU dqzFV erAGW fnwMS goxNO hkyJP iluKQ jmvLR
        atxMW bpyNX cquJT drvKU eswLV foCHR gkDIS hlzEO imAFP jnBGQ
    """,
    # 12 5 12 0
    (12, 5): """
        amyKW bnzLX coAMY dpBNZ eqCO0 frDP1 gsEQ2 htFR3 iuGS4 jvHT5 kwIU6 lxJV7
        anIV5 bmJU4 cpyL7 dozK6 erANX fqBMW gtCPZ hsDOY ivER1 juFQ0 kxGT3 lwHS2
        awzP4 bxyO5 cmBR6 dnAQ7 eoDTW fpCSX gqFVY hrEUZ isHL0 jtGK1 kuJN2 lvIM3
        axHN1 bwGM0 cnJP3 dmIO2 epzR5 foyQ4 grBT7 hqAS6 itDVX jsCUW kvFLZ luEKY
        auCR7 bvDQ6 cwETX dxFSW emGVZ fnHUY goIL1 hpJK0 iqyN3 jrzM2 ksAP5 ltBO4
        avBUX buAVW cxDKZ dwCLY enFM1 fmEN0 gpHO3 hoGP2 irJQ5 jqIR4 ktzS7 lsyT6
        asJMZ btINY cuzO1 dvyP0 ewBQ3 fxAR2 gmDS5 hnCT4 ioFU7 jpEV6 kqHKX lrGLW
        atAT0 bsBS1 cvCV2 duDU3 exEL4 fwFK5 gnGN6 hmHM7 ipIPW joJOX kryRY lqzQZ
        aqDL2 brCK3 csFN4 dtEM5 euHP6 fvGO7 gwJRW hxIQX imzTY jnySZ koBV0 lpAU1
        arFO6 bqEP7 ctHQW dsGRX evJSY fuITZ gxzU0 hwyV1 inBK2 jmAL3 kpDM4 loCN5
        aoES3 bpFT2 cqGU5 drHV4 esIK7 ftJL6 guyMX hvzNW iwAOZ jxBPY kmCQ1 lnDR0
        apGQY boHRZ crIS0 dqJT1 etyU2 fszV3 gvAK4 huBL5 ixCM6 jwDN7 knEOW lmFPX
    """,
}
