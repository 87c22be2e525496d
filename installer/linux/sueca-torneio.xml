<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sueca-torneio">
    <comment>Sueca tournament</comment>
    <comment xml:lang="pt">Torneio de sueca</comment>
    <comment xml:lang="es">Torneo de sueca</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="sueca-torneio"/>
    <glob pattern="*.sueca"/>
  </mime-type>
</mime-info>
