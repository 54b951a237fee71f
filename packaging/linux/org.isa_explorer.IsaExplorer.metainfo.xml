<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.isa_explorer.IsaExplorer</id>
  <name>ISA Explorer</name>
  <summary>Assembly and its bits, side by side</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The ISA Explorer authors</developer_name>
  <description>
    <p>
      Type assembly and see its bits live, side by side on AMD GPUs from SI to GFX12 and on Arm's MVE (Helium).
      Every other target shows the same operation under its own name, or says why it has none.
    </p>
    <ul>
      <li>A reference for every instruction, with opcode maps and exports</li>
      <li>Listings of dumps, ELF files, archives and offload bundles</li>
      <li>Pictures of what an instruction does to lanes</li>
      <li>Why a Helium loop can or cannot be tail-predicated</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.isa_explorer.IsaExplorer.desktop</launchable>
  <provides>
    <binary>isa-explorer</binary>
    <binary>isax</binary>
    <mediatype>text/x-asm</mediatype>
    <mediatype>application/x-amdgpu-code-object</mediatype>
    <mediatype>application/x-clang-offload-bundle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
