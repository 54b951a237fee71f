<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-asm">
    <comment>Assembly source</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.s"/>
  </mime-type>
  <mime-type type="application/x-amdgpu-code-object">
    <comment>AMD GPU code object</comment>
    <glob pattern="*.hsaco"/>
    <magic priority="60">
      <match type="string" offset="0" value="\177ELF">
        <match type="little16" offset="18" value="224"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-clang-offload-bundle">
    <comment>Clang offload bundle</comment>
    <glob pattern="*.hipfb"/>
    <magic priority="50">
      <match type="string" offset="0" value="__CLANG_OFFLOAD_BUNDLE__"/>
    </magic>
  </mime-type>
</mime-info>
